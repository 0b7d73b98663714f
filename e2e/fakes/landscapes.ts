// Pictures for the fakes to serve: a seed gives a sky, a sun, ranges of hills and perhaps a lake or firs.
import sharp, { type FormatEnum } from 'sharp'

/** The top of the sky, its horizon, the sun, the farthest range and the nearest. */
const PALETTES = [
  ['#35477d', '#f8b195', '#fff1d0', '#c06c84', '#272343'],
  ['#4aa3df', '#e3f4fd', '#ffffff', '#8fb8c9', '#1d5c4d'],
  ['#f2994a', '#fdeec0', '#fffbe8', '#e0a060', '#6b2f1e'],
  ['#0f1c3f', '#4b6cb7', '#eef2ff', '#3a4f8f', '#0a1128'],
  ['#7cc6c0', '#f6f3d5', '#fffdf0', '#9cc5a1', '#24503a'],
  ['#8e7cc3', '#fde2e4', '#fff8f0', '#b8a1d0', '#3d2c5e'],
  ['#9db8d2', '#f4f7fa', '#ffffff', '#c5d5e4', '#35526e'],
] as const
const RANGES = 5

type Spot = [x: number, y: number]

function randomFrom(seed: number) {
  let state = seed * 7919 + 104_729
  return () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
}

function mix(from: string, to: string, share: number): string {
  const channel = (color: string, at: number) => Number.parseInt(color.slice(at, at + 2), 16)
  return `rgb(${[1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share))})`
}

function scene(seed: number, width: number, height: number): string {
  const random = randomFrom(seed)
  const [top, horizon, sun, far, near] = PALETTES[seed % PALETTES.length] ?? PALETTES[0]
  const [sunX, sunY] = [width * (0.2 + 0.6 * random()), height * (0.2 + 0.12 * random())]

  function range(at: number): string {
    // Midpoint displacement: jagged far away, and smooth close by.
    let levels = [random(), random(), random(), random()].map((level) => level - 0.5)
    for (let swing = 0.7; levels.length < 150; swing *= 0.54 - at * 0.03)
      levels = levels.flatMap((level, index, all) =>
        index === 0 ? [level] : [(level + (all[index - 1] ?? 0)) / 2 + (random() - 0.5) * swing, level],
      )
    const points = levels.map(
      (level, index): Spot => [
        (index * width) / (levels.length - 1),
        height * (0.46 + at * 0.1 + level * (0.24 - at * 0.035)),
      ],
    )
    const fir = ([x, y]: Spot, size = height * (0.05 + 0.07 * random())) =>
      `<path d="M${x} ${y - size}l${size / 4} ${size * 1.1}h${-size / 2}z"/>`
    const firs = at === RANGES - 1 && seed % 3 !== 0 ? points.filter(() => random() < 0.25) : []
    return `<g fill="${mix(far, near, at / (RANGES - 1))}">
      <path d="M0 ${height}L${points.join('L')}V${height}z"/>${firs.map((point) => fir(point)).join('')}</g>`
  }

  const ranges = Array.from({ length: RANGES }, (_, at) => range(at))
  const lake = `<rect y="${height * 0.72}" width="100%" height="100%" fill="url(#lake)"/>`
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <linearGradient id="sky" x2="0" y2="0.6"><stop stop-color="${top}"/><stop offset="1" stop-color="${horizon}"/></linearGradient>
    <linearGradient id="lake" x2="0" y2="0.3"><stop stop-color="${horizon}"/><stop offset="1" stop-color="${top}"/></linearGradient>
    <rect width="100%" height="100%" fill="url(#sky)"/>
    <g fill="${sun}"><circle cx="${sunX}" cy="${sunY}" r="${height * 0.11}" opacity="0.2"/>
    <circle cx="${sunX}" cy="${sunY}" r="${height * 0.065}"/></g>
    ${ranges.toSpliced(3, seed % 2, seed % 2 ? lake : '').join('')}</svg>`
}

const made = new Map<string, Promise<Buffer>>()

export function landscape(seed: number, width: number, height: number, format = 'jpeg'): Promise<Buffer> {
  const key = [seed, width, height, format].join()
  const picture =
    made.get(key) ??
    sharp(Buffer.from(scene(seed, width, height)))
      .removeAlpha()
      .toFormat(format as keyof FormatEnum, { effort: format === 'webp' ? 0 : undefined })
      .toBuffer()
  made.set(key, picture)
  return picture
}
