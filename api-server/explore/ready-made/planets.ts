// The tour's picture to pin. It has no words, so it serves both languages and needs no font.
import { type Area, SIDE } from '#schema/slide-types/pin/area.ts'
import { READY_MADE_PREFIX } from '../../media/pictures.ts'

const [WIDTH, HEIGHT] = [1500, 750]
const MIDDLE = HEIGHT / 2
const MARS = { x: 535, radius: 30 }

const ball = (x: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${MIDDLE}" r="${radius}" fill="${fill}"/>`

const planet = (x: number, radius: number, fill: string, marks = '') => `
  <circle cx="-200" cy="${MIDDLE}" r="${x + 200}" fill="none" stroke="#ffffff26" stroke-width="2"/>
  <clipPath id="at${x}">${ball(x, radius, fill)}</clipPath>
  ${ball(x, radius, fill)}<g clip-path="url(#at${x})">${marks}</g>
  ${ball(x, radius, 'url(#shade)')}`

const bands = (fill: string, ...offsets: number[]) =>
  offsets
    .map((offset) => `<rect y="${MIDDLE + offset}" width="${WIDTH}" height="16" fill="${fill}"/>`)
    .join('')

const patch = (x: number, offset: number, width: number, height: number, fill: string) =>
  `<ellipse cx="${x}" cy="${MIDDLE + offset}" rx="${width}" ry="${height}" fill="${fill}"/>`

const stars = Array.from({ length: 90 }, (_, at) => {
  const [x, y] = [((at * 0.7549) % 1) * WIDTH, ((at * at * 0.5698) % 1) * HEIGHT]
  return `<circle cx="${x}" cy="${y}" r="${1 + (at % 3) / 2}" fill="#ffffff99"/>`
})

export const PLANETS = {
  /** A file never changes: a new drawing needs a new id. */
  id: `${READY_MADE_PREFIX}planets-00001`,
  ratio: WIDTH / HEIGHT,
  svg: `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <linearGradient id="shade"><stop offset="0.4" stop-opacity="0"/><stop offset="1" stop-opacity="0.45"/></linearGradient>
    <rect width="${WIDTH}" height="${HEIGHT}" fill="#15123a"/>${stars.join('')}
    ${ball(-200, 360, '#ffb02040')}${ball(-200, 330, '#ffc233')}
    ${planet(205, 20, '#b5aca3')}
    ${planet(300, 36, '#f0d9a0')}
    ${planet(415, 38, '#3b8beb', patch(402, -12, 16, 13, '#52c274') + patch(428, 16, 11, 15, '#52c274'))}
    ${planet(MARS.x, MARS.radius, '#e0603a', patch(MARS.x, -MARS.radius, 14, 7, '#fff1e6'))}
    ${planet(735, 112, '#e6c39a', bands('#b9825a', -72, -34, 14, 62) + patch(700, 44, 22, 13, '#c4573a'))}
    ${planet(1025, 84, '#ecd9a6', bands('#d2b676', -44, 0, 40))}
    <path d="M 950 ${MIDDLE - 20} A 140 30 0 1 0 1100 ${MIDDLE - 20}" fill="none" stroke="#c9b48a" stroke-width="12"/>
    ${planet(1250, 54, '#9fe3e8')}
    ${planet(1405, 52, '#4a6cf0')}
  </svg>`,
}

/** Wider than the planet, for a finger. */
const REACH = 2 * MARS.radius

export const AROUND_MARS: Area = {
  shape: 'ellipse',
  x: Math.round(((MARS.x - REACH) / WIDTH) * SIDE),
  y: Math.round(((MIDDLE - REACH) / HEIGHT) * SIDE),
  width: Math.round(((2 * REACH) / WIDTH) * SIDE),
  height: Math.round(((2 * REACH) / HEIGHT) * SIDE),
}
