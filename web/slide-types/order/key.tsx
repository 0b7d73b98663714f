import { useTranslation } from 'react-i18next'
import { PlacesKey } from '../question/PlacesKey.tsx'
import type { KeyEditorProps } from '../views.ts'

export function OrderKey({ view: { items }, ...props }: KeyEditorProps<'order'>) {
  const { t } = useTranslation()
  return (
    <PlacesKey {...props} items={items} labelOf={(place) => t('keyEditor.place', { number: place + 1 })} />
  )
}
