// What the kernel asks of the library.

/** A list has moved or the memory has grown: views and addresses must be taken again. */
export declare function memoryMoved(): void;

/** Throws. */
export declare function outOfMemory(): void;
