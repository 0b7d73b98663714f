// Places on a picture, in thousandths of its width and height from its top left corner.
// A phone draws with this too, so it imports no zod.

export const SIDE = 1000
export const AREAS = { max: 10, corners: 100, leastSide: 20 } as const
export const AREA_SHAPES = ['rectangle', 'ellipse', 'outline'] as const

export type Pin = [x: number, y: number]

/** An outline's `corners` are in thousandths of its own box, so any area is moved and resized by its box alone. */
export interface Area {
  shape: (typeof AREA_SHAPES)[number]
  x: number
  y: number
  width: number
  height: number
  corners?: Pin[] | undefined
}

export const onPicture = (value: number, most = SIDE): number =>
  Math.max(0, Math.min(most, Math.round(value)))

/** The nearest area that is on the picture, and large enough for the arrow keys to hit. */
export function placed<Box extends Omit<Area, 'shape'>>(area: Box): Box {
  const [width = 0, height = 0] = [area.width, area.height].map((side) =>
    Math.max(AREAS.leastSide, onPicture(side)),
  )
  return { ...area, width, height, x: onPicture(area.x, SIDE - width), y: onPicture(area.y, SIDE - height) }
}

/** The area that a drag along these points draws. */
export function areaAlong(shape: Area['shape'], path: readonly Pin[]): Area {
  const step = Math.ceil(path.length / AREAS.corners)
  const points = path.filter((_, at) =>
    shape === 'outline' ? at % step === 0 : at === 0 || at === path.length - 1,
  )
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)]
  const [left, top] = [Math.min(...xs), Math.min(...ys)]
  const box = placed({ x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top })
  if (shape !== 'outline') return { shape, ...box }
  const corners = points.map(
    ([x, y]): Pin => [
      onPicture(((x - box.x) * SIDE) / box.width),
      onPicture(((y - box.y) * SIDE) / box.height),
    ],
  )
  return { shape, ...box, corners }
}

/** A polygon's corners on the picture. An ellipse has those of its box. */
export function cornersOf({ shape, x, y, width, height, corners }: Area): Pin[] {
  const own: Pin[] = (shape === 'outline' && corners) || [
    [0, 0],
    [SIDE, 0],
    [SIDE, SIDE],
    [0, SIDE],
  ]
  return own.map(([across, down]) => [x + (across * width) / SIDE, y + (down * height) / SIDE])
}

/** By the winding rule, as it is painted: a line that is drawn round twice leaves no hole. */
function encloses(corners: readonly Pin[], [x, y]: Pin): boolean {
  let turns = 0
  for (const [at, [toX, toY]] of corners.entries()) {
    const [fromX = 0, fromY = 0] = corners.at(at - 1) ?? []
    const side = (toX - fromX) * (y - fromY) - (x - fromX) * (toY - fromY)
    if (side === 0 && (x - fromX) * (x - toX) <= 0 && (y - fromY) * (y - toY) <= 0) return true
    if (fromY <= y && toY > y && side > 0) turns++
    if (fromY > y && toY <= y && side < 0) turns--
  }
  return turns !== 0
}

/** A pin on the edge is inside. */
export function contains(area: Area, pin: Pin): boolean {
  const { shape, width, height } = area
  const [x, y] = [pin[0] - area.x, pin[1] - area.y]
  if (x < 0 || y < 0 || x > width || y > height) return false
  if (shape === 'ellipse')
    return ((2 * x - width) * height) ** 2 + ((2 * y - height) * width) ** 2 <= (width * height) ** 2
  return shape === 'rectangle' || encloses(cornersOf(area), pin)
}

export const percentOf = (thousandths: number): number => Math.round((100 * thousandths) / SIDE)

/** Which ninth of the picture a pin is in, row by row. */
export function zoneOf([x, y]: readonly [number, number, ...number[]]): number {
  const third = (value: number) => Math.min(2, Math.floor((3 * value) / SIDE))
  return 3 * third(y) + third(x)
}
