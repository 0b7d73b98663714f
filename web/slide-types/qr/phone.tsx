import { useTranslation } from 'react-i18next'
import { spacedCode } from '../../ui/stage/code.ts'
import { Message } from '../../ui/stage/Message.tsx'
import type { PhoneProps, PhoneViews } from '../views.ts'

function Slide({ view, code }: PhoneProps<'qr'>) {
  const { t } = useTranslation('live')
  return <Message glyph="screen" title={view.title} text={t('tellNeighbour', { code: spacedCode(code) })} />
}

export const qrPhone: PhoneViews<'qr'> = { Slide }
