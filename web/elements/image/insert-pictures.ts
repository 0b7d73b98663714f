import i18next from 'i18next'
import { type Selection, setProps } from '#schema/deck/commands/elements.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import {
  around,
  boundsOf,
  centreOf,
  fitted,
  overlaps,
  type Point,
  type Size,
  SLIDE_BOX,
} from '#schema/elements/frame.ts'
import type { Credit } from '#schema/elements/image/credit.ts'
import { newElement } from '#schema/elements/registry.ts'
import { insertElements } from '../../features/editor/actions/insert.ts'
import type { Workbench } from '../../features/editor/workbench.ts'
import { errorText } from '../../ui/error-text.ts'
import { toast } from '../../ui/toast.ts'
import { preparePicture } from './prepare-picture.ts'

const PICTURES_AT_ONCE = 30
const ROOM = { width: 860, height: 540 }

/** Any other dropped file is imported. */
export const isPicture = ({ type, name = '' }: { type: string; name?: string }): boolean =>
  type.startsWith('image/') || /\.(png|jpe?g)$/i.test(name)

/** Asks for files. Only a click or a key press may do that. */
export function choosePictures(multiple: boolean, onChosen: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: 'image/jpeg,image/png',
    multiple,
  })
  input.addEventListener('change', () => onChosen([...(input.files ?? [])]))
  input.click()
}

/** One of the user's files, from wherever it came. */
export interface ChosenPicture extends Size {
  id: string
  alt: string
  credit: Credit | null
}

/** Makes a file one of the deck's pictures, or says why it cannot be. */
export async function takeFile(bench: Workbench, file: File): Promise<ChosenPicture | null> {
  try {
    const { blob, ...size } = await preparePicture(file)
    return { ...size, id: await bench.opened.addPicture(blob), alt: '', credit: null }
  } catch (error) {
    toast('error', `${file.name}: ${errorText(error)}`)
    return null
  }
}

/** Puts a picture into image elements. The last one's credit goes, and so does a description that came with it. */
export function fillWith(bench: Workbench, selection: Selection, { id, alt, credit }: ChosenPicture): void {
  const hadCredit = bench
    .deck()
    .slides.find((slide) => slide.id === selection.slideId)
    ?.elements.some((each) => selection.ids.includes(each.id) && each.kind === 'image' && each.credit)
  const changes = { file: id, crop: null, credit, ...((alt || hadCredit) && { alt }) }
  bench.opened.step((doc) => setProps(doc, selection, changes))
}

/** A layout's empty place for a picture: the one that it was dropped on, the selected one, or the first. */
export function emptyPlace(bench: Workbench, at?: Point): SlideElement | undefined {
  const places = bench
    .elements()
    .filter((element) => element.kind === 'image' && !element.file && !element.locked)
  if (at) return places.find(({ frame }) => overlaps(boundsOf([frame]), { ...at, width: 0, height: 0 }))
  return places.find(({ id }) => bench.selection().ids.includes(id)) ?? places[0]
}

/** `at` is where on the slide they were dropped. */
export async function insertPictures(bench: Workbench, files: readonly File[], at?: Point): Promise<void> {
  if (files.length > PICTURES_AT_ONCE)
    return toast('warning', i18next.t('picture.tooMany', { max: PICTURES_AT_ONCE }))
  const { slideId: target } = bench.selection()
  const pictures = []
  for (const file of files) pictures.push(await takeFile(bench, file))
  // A large photo takes a moment, in which another slide may have been opened.
  if (bench.selection().slideId !== target && bench.deck().slides.some(({ id }) => id === target))
    bench.showSlides([target])
  for (const picture of pictures) if (picture) placePicture(bench, picture, at)
}

/** On the open slide: in an empty place for a picture, or as a new element. */
export function placePicture(bench: Workbench, picture: ChosenPicture, at?: Point): void {
  const place = emptyPlace(bench, at)
  if (place) {
    bench.select([place.id])
    fillWith(bench, bench.selection(), picture)
    return
  }
  const { id: file, width, height, alt, credit } = picture
  const size = fitted({ width, height }, { width: Math.min(width, ROOM.width), height: ROOM.height })
  const centre = {
    x: inside(at?.x, size.width, SLIDE_BOX.width),
    y: inside(at?.y, size.height, SLIDE_BOX.height),
  }
  const frame = around(at ? centre : centreOf(SLIDE_BOX), size)
  insertElements(bench, [newElement('image', { file, alt, credit, frame })])
}

const inside = (centre = 0, length: number, room: number) =>
  Math.min(room - length / 2, Math.max(length / 2, centre))
