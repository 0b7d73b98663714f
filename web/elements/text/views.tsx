import { IconTypography } from '@tabler/icons-react'
import i18next from 'i18next'
import { useTranslation } from 'react-i18next'
import { newElement } from '#schema/elements/registry.ts'
import { editAdded, insertElements } from '../../features/editor/actions/insert.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import type { ElementViews } from '../views.ts'
import { TextBoxFields } from './TextBoxFields.tsx'
import { TextOverlay } from './TextOverlay.tsx'

function Insert() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  return (
    <IconButton
      icon={IconTypography}
      label={t('elements.text')}
      onClick={() => editAdded(bench, insertElements(bench, [newElement('text')]))}
    />
  )
}

export const textViews: ElementViews<'text'> = {
  icon: IconTypography,
  resize: 'free',
  editsOnClick: true,
  goesByWords: true,
  nameOf: ({ role }) => i18next.t(role ? `text.roles.${role}` : 'elements.text'),
  hintOf: ({ role }) => i18next.t(`canvas.hints.${role ?? 'body'}`),
  Insert,
  Inspector: TextBoxFields,
  Editor: TextOverlay,
}
