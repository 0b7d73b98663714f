// The ways into the picture picker.

import i18next from 'i18next'
import type * as Y from 'yjs'
import { setNotes } from '#schema/deck/commands/slides.ts'
import { transact } from '#schema/deck/records.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import type { Credit } from '#schema/elements/image/credit.ts'
import type { Workbench } from '../../features/editor/workbench.ts'
import {
  type ChosenPicture,
  choosePictures,
  emptyPlace,
  fillWith,
  insertPictures,
  placePicture,
  takeFile,
} from './insert-pictures.ts'
import { hasWaitingDrawing } from './picker/drawings.ts'
import { type PickerTab, usePicker, type Wish } from './picker/picker-state.ts'

const USUAL_RATIO = 3 / 2

const ratioOf = (place: SlideElement | undefined): number =>
  place?.frame.width && place.frame.height ? place.frame.width / place.frame.height : USUAL_RATIO

function ask({ opened }: Workbench, wish: Wish, wanted?: PickerTab): void {
  const { offered, tab: last } = usePicker.getState()
  if (!wanted && offered.length === 1) {
    choosePictures(wish.multiple, wish.onFiles)
    return
  }
  const likely =
    opened.store.getState().save === 'offline' ? 'upload' : hasWaitingDrawing() ? 'generated' : last
  usePicker.setState({ wish, tab: wanted ?? (offered.includes(likely) ? likely : 'upload') })
}

function askForOne(bench: Workbench, ratio: number, onPicture: Wish['onPicture']): void {
  async function onFiles([file]: File[]): Promise<void> {
    const taken = file && (await takeFile(bench, file))
    if (taken) onPicture(taken)
  }
  ask(bench, { ratio, multiple: false, onFiles, onPicture })
}

/** Asks for pictures for the open slide. With nothing but uploads to offer and no `tab`, it asks for files at once. */
export function openPicturePicker(bench: Workbench, tab?: PickerTab): void {
  const wish: Wish = {
    ratio: ratioOf(emptyPlace(bench)),
    multiple: true,
    onFiles: (files) => insertPictures(bench, files),
    onPicture: (picture) => placePicture(bench, picture),
  }
  ask(bench, wish, tab)
}

/** Asks for another picture for the selected image. */
export function replacePicture(bench: Workbench): void {
  const selection = bench.selection()
  askForOne(bench, ratioOf(bench.selected()[0]), (picture) => fillWith(bench, selection, picture))
}

function noteCredit(bench: Workbench, doc: Y.Doc, slideIds: readonly string[], { text, url }: Credit): void {
  const line = i18next.t('picker.credit.note', { credit: url ? `${text}, ${url}` : text })
  for (const { id, notes } of bench.deck().slides)
    if (slideIds.includes(id) && !notes.split('\n').includes(line))
      setNotes(doc, id, notes === '' || notes.endsWith('\n') ? notes + line : `${notes}\n${line}`)
}

/** Asks for a picture that is no element, such as a background. Its credit goes into the notes of `slideIds`. */
export function choosePicture(
  bench: Workbench,
  onPicture: (picture: ChosenPicture) => void,
  { ratio = USUAL_RATIO, slideIds }: { ratio?: number; slideIds?: readonly string[] } = {},
): void {
  const credited = slideIds ?? [bench.selection().slideId]
  askForOne(bench, ratio, (picture) =>
    bench.opened.step((doc) =>
      // One transaction is one step to undo, whatever `onPicture` does.
      transact(doc, () => {
        if (picture.credit) noteCredit(bench, doc, credited, picture.credit)
        onPicture(picture)
      }),
    ),
  )
}
