import { Button, Menu } from '@mantine/core'
import { IconFileImport, IconHelpCircle, IconPlus, IconSparkles, IconTemplate } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { blankSlide } from '#schema/deck/deck.ts'
import { layoutElements } from '#schema/design/layouts.ts'
import { compact } from '#schema/elements/registry.ts'
import { KNOWN_KINDS, type KnownKind, typeOf } from '#schema/slide-types/registry.ts'
import { FAMILIES } from '#schema/slide-types/slide-type.ts'
import { currentLanguage } from '../../../locales/i18n.ts'
import { EDITOR_VIEWS } from '../../../slide-types/editor-registry.ts'
import { focusSlideText } from '../../../ui/SharedText.tsx'
import { insertSlides } from '../actions/insert.ts'
import { openImportInto } from '../EditorImport.tsx'
import { useWorkbench } from '../use-workbench.ts'
import classes from './SlideStrip.module.css'

export function AddSlideMenu() {
  const { t } = useTranslation()
  const bench = useWorkbench()

  function add(kind: KnownKind) {
    const blank = blankSlide(kind, currentLanguage())
    // A bare canvas offers nothing to type into. Texts that are left empty are not shown to the room.
    const draft = kind === 'content' ? { ...blank, elements: layoutElements('bullets').map(compact) } : blank
    insertSlides(bench, [draft])
    bench.view.setState({ tab: 'content', area: 'canvas', comments: null })
    if (kind !== 'content') return focusSlideText(0)
    setTimeout(() => {
      const [title] = bench.elements()
      if (title) bench.beginEditing(title.id)
    })
  }

  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button
          classNames={{ root: classes.add, label: classes.addLabel, section: classes.addIcon }}
          aria-label={t('editor.addSlide')}
          variant="light"
          size="sm"
          leftSection={<IconPlus size={18} />}
        >
          {t('editor.addSlide')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <div className={classes.families}>
          {FAMILIES.map((family) => (
            <div key={family}>
              <Menu.Label>{t(`families.${family}`)}</Menu.Label>
              {KNOWN_KINDS.filter((type) => typeOf({ type }).family === family).map((kind) => {
                const Glyph = EDITOR_VIEWS[kind].icon
                return (
                  <Menu.Item key={kind} leftSection={<Glyph size={18} />} onClick={() => add(kind)}>
                    {t(`slideTypes.${kind}.name`)}
                  </Menu.Item>
                )
              })}
              {/* It is no slide here, but that is where people look for it. */}
              {family === 'survey' && (
                <Menu.Item
                  leftSection={<IconHelpCircle size={18} />}
                  onClick={() => bench.view.setState({ dialog: 'qa' })}
                >
                  {t('deckSettings.switches.qa.name')}…
                </Menu.Item>
              )}
            </div>
          ))}
        </div>
        <Menu.Divider />
        <Menu.Item
          leftSection={<IconSparkles size={18} />}
          onClick={() => bench.view.setState({ dialog: 'aiQuestions' })}
        >
          {t('ai.questions.open')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconTemplate size={18} />}
          onClick={() => bench.view.setState({ tab: 'templates', comments: null })}
        >
          {t('templates.open')}
        </Menu.Item>
        <Menu.Item leftSection={<IconFileImport size={18} />} onClick={() => openImportInto(bench)}>
          {t('import.open')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
