import { useTranslation } from 'react-i18next'
import { Message } from '../../ui/stage/Message.tsx'

export function Lobby() {
  const { t } = useTranslation('live')
  return <Message glyph="check" tone="right" title={t('lobby.title')} text={t('lobby.text')} />
}
