// A small file can ask for a great deal. These keep what one map may take to some hundreds of megabytes.

/** Of all tile layers together; and, apart from that, of all the grids that bound their solid tiles. */
export const MAX_CELLS = 50_000_000;

/** Of tiles that do not fill their cells, each of which needs shapes of its own. */
export const MAX_SHAPES = 250_000;
