import { Worded } from '../../ui/Worded.tsx'
import { PlacesKey } from '../question/PlacesKey.tsx'
import type { KeyEditorProps } from '../views.ts'

export function MatchKey({ view: { items, places }, ...props }: KeyEditorProps<'match'>) {
  return <PlacesKey {...props} items={items} labelOf={(place) => <Worded text={places[place] ?? ''} />} />
}
