/** The living handles of one kind, by the kernel's index and in order of creation. */
export class Roster<Handle extends { readonly index: number }> {
  private slots: (Handle | undefined)[] = [];
  /** May still hold handles that have been removed. */
  private order: Handle[] = [];
  private listed: readonly Handle[] | undefined;
  count = 0;

  at(index: number): Handle | undefined {
    return this.slots[index];
  }

  has(handle: Handle): boolean {
    return this.slots[handle.index] === handle;
  }

  add(handle: Handle): void {
    while (this.slots.length < handle.index) this.slots.push(undefined);
    this.slots[handle.index] = handle;
    this.order.push(handle);
    this.listed = undefined;
    this.count++;
  }

  remove(handle: Handle): void {
    this.slots[handle.index] = undefined;
    this.listed = undefined;
    this.count--;
    if (this.order.length > 2 * this.count + 16) this.sweep();
  }

  private sweep(): void {
    this.order = this.order.filter((handle) => this.has(handle));
  }

  /** Never changes once handed out, so it is safe to iterate while removing, and to keep in a snapshot. */
  get all(): readonly Handle[] {
    if (this.listed === undefined) {
      if (this.order.length > this.count) this.sweep();
      this.listed = Object.freeze(this.order.slice());
    }
    return this.listed;
  }

  reset(handles: readonly Handle[]): void {
    if (handles === this.listed) return;
    this.slots = [];
    this.order = [];
    this.count = 0;
    for (const handle of handles) this.add(handle);
    this.listed = handles;
  }
}
