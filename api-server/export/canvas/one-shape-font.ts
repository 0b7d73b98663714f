// Writes the smallest TrueType file that Skia takes: every glyph has the same outline.

/** Characters `from` to `to` start at `glyph`. */
export type Group = [from: number, to: number, glyph: number]

interface Design {
  name: string
  /** In order. */
  groups: Group[]
  /** With it, a group's characters all show one hollow box. Without, each has a blank glyph of its own. */
  boxed: boolean
}

const words = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer).swap16()
const longs = (values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32()
const zeros = (count: number) => Array<number>(count).fill(0)

const WIDTH = 600
/** Two contours of four points: their box and ends, the points' flags, then the steps across and up. */
const BOX = words(
  ...[2, 80, 0, 520, 700, 3, 7, 0],
  ...[0x101, 0x101, 0x101, 0x101],
  ...[80, 0, 440, 0, -390, 340, 0, -340],
  ...[0, 700, 0, -700, 50, 0, 600, 0],
)

/** Two lone points, which leave no mark. Chrome's reader skips a glyph that has none. */
const BLANK = words(2, 80, 0, 520, 700, 0, 1, 0, 0x101, 80, 440, 0, 700)

function tablesOf({ name, groups, boxed }: Design): Record<string, Buffer> {
  const count = boxed ? 2 : Math.max(...groups.map(([from, to, glyph]) => glyph + to - from)) + 1
  const shape = boxed ? BOX : BLANK
  const map = longs([16 + 12 * groups.length, 0, groups.length, ...groups.flat()])
  const title = Buffer.from(name, 'utf16le').swap16()
  const names = [1, 6].flatMap((id) => [3, 1, 0x409, id, title.length, 0])
  return {
    cmap: Buffer.concat([words(0, 1, 3, 10, 0, 12, boxed ? 13 : 12, 0), map]),
    glyf: Buffer.alloc(count * shape.length, shape),
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000, ...zeros(8), 0, 0, WIDTH, 700, 0, 8, 2, 1, 0),
    hhea: words(1, 0, 900, -200, 0, WIDTH, 0, 0, WIDTH, 1, ...zeros(7), 1),
    hmtx: words(WIDTH, ...Array<number>(count).fill(80)),
    loca: longs(Array.from({ length: count + 1 }, (_, at) => at * shape.length)),
    maxp: words(1, 0, count, 8, 2, 0, 0, 1, ...zeros(8)),
    name: Buffer.concat([words(0, 2, 30, ...names), title]),
  }
}

export function oneShapeFont(design: Design): Buffer {
  const tables = Object.entries(tablesOf(design))
  const padded = tables.map(([, table]) => Buffer.concat([table], Math.ceil(table.length / 4) * 4))
  const directory = tables.flatMap(([tag, { length }], at) => {
    const offset = padded.slice(0, at).reduce((sum, table) => sum + table.length, 12 + 16 * tables.length)
    return [Buffer.from(tag), longs([0, offset, length])]
  })
  return Buffer.concat([words(1, 0, tables.length, 128, 3, 0), ...directory, ...padded])
}
