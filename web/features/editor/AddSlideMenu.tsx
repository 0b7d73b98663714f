import { Button, Menu } from '@mantine/core'
import { IconFileImport, IconPlus } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { addSlides } from '#schema/deck/commands.ts'
import { blankSlide } from '#schema/deck/deck.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { KNOWN_KINDS, type KnownKind } from '#schema/slide-types/registry.ts'
import { currentLanguage } from '../../locales/i18n.ts'
import { EDITOR_VIEWS } from '../../slide-types/editor-registry.ts'
import { focusSlideText } from '../../ui/SharedText.tsx'
import { toast } from '../../ui/toast.ts'
import { ImportDialog } from '../import/ImportDialog.tsx'
import type { OpenDeck } from './open-deck.ts'
import classes from './SlideStrip.module.css'

interface AddSlideMenuProps {
  opened: OpenDeck
  slideCount: number
  /** Where a new slide goes. */
  index: number
  onAdded(slideId: string | undefined): void
}

export function AddSlideMenu({ opened, slideCount, index, onAdded }: AddSlideMenuProps) {
  const { t } = useTranslation()
  const [importing, setImporting] = useState(false)

  function add(kind: KnownKind) {
    if (slideCount >= LIMITS.slidesPerDeck) return toast('warning', t('errors.deck_full'))
    opened.step((doc) => onAdded(addSlides(doc, [blankSlide(kind, currentLanguage())], index)[0]))
    focusSlideText(0)
  }

  return (
    <>
      <Menu position="bottom-start">
        <Menu.Target>
          <Button className={classes.add} variant="light" leftSection={<IconPlus size={18} />}>
            {t('editor.addSlide')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {KNOWN_KINDS.map((kind) => {
            const Glyph = EDITOR_VIEWS[kind].icon
            return (
              <Menu.Item key={kind} leftSection={<Glyph size={18} />} onClick={() => add(kind)}>
                {t(`slideTypes.${kind}.name`)}
              </Menu.Item>
            )
          })}
          <Menu.Divider />
          <Menu.Item leftSection={<IconFileImport size={18} />} onClick={() => setImporting(true)}>
            {t('import.open')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {importing && <ImportDialog presentationId={opened.id} onClose={() => setImporting(false)} />}
    </>
  )
}
