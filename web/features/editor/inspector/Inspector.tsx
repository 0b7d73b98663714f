import { Tabs } from '@mantine/core'
import type { KeyboardEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { isKnown } from '#schema/deck/deck.ts'
import { useSlide, useView, useWorkbench, useWritable } from '../use-workbench.ts'
import { focusCanvas, TABS } from '../workbench.ts'
import { ContentTab } from './ContentTab.tsx'
import { DesignTab } from './DesignTab.tsx'
import classes from './inspector.module.css'
import { SectionsTab } from './SectionsTab.tsx'
import { TemplatesTab } from './TemplatesTab.tsx'

function OpenSlideTab() {
  const { opened } = useWorkbench()
  const [slide, writable] = [useSlide((open) => open), useWritable()]
  return slide && isKnown(slide) && <ContentTab slide={slide} edit={writable ? opened.edit : undefined} />
}

/** Enter or Escape in a field hands the keys back to the slide, so that Undo and Delete act on it. */
function backToSlide({ key, target, currentTarget }: KeyboardEvent): void {
  const isField =
    target instanceof HTMLInputElement && target.type === 'text' && currentTarget.contains(target)
  if (isField && (key === 'Enter' || key === 'Escape')) focusCanvas()
}

const PANELS = { content: OpenSlideTab, design: DesignTab, templates: TemplatesTab, sections: SectionsTab }

export function Inspector() {
  const { t } = useTranslation()
  const { view } = useWorkbench()
  const tab = useView((now) => now.tab)
  const Panel = PANELS[tab]
  return (
    <Tabs
      component="aside"
      aria-label={t('settings.title')}
      classNames={{ root: classes.inspector, tab: classes.tab, panel: classes.panel }}
      value={tab}
      onChange={(picked) => view.setState({ tab: TABS.find((each) => each === picked) ?? tab })}
    >
      <Tabs.List grow>
        {TABS.map((each) => (
          <Tabs.Tab key={each} value={each}>
            {t(`tabs.${each}`)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel key={tab} value={tab} tabIndex={0} onKeyUp={backToSlide}>
        <Panel />
      </Tabs.Panel>
    </Tabs>
  )
}
