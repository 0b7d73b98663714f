import { Badge, Tabs } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { usePresenting, useRoom } from '../presenting.ts'
import { ChatTab } from './ChatTab.tsx'
import { EntriesTab, typedIn } from './EntriesTab.tsx'
import { NotesTab } from './NotesTab.tsx'
import { PeopleTab } from './PeopleTab.tsx'
import classes from './panel.module.css'
import { QaTab } from './QaTab.tsx'

const TABS = { notes: NotesTab, people: PeopleTab, entries: EntriesTab, qa: QaTab, chat: ChatTab }

export type PanelTab = keyof typeof TABS

/** What only presenters see. */
export function Panel({ tab: wanted, onTab }: { tab: PanelTab; onTab(tab: PanelTab): void }) {
  const { t } = useTranslation()
  const { stage, totals } = usePresenting()
  const pending = useRoom(({ qa }) => qa?.counts.pending ?? 0)
  const has = {
    notes: true,
    people: true,
    entries: typedIn(totals),
    qa: stage.extras.qa,
    chat: stage.extras.chat,
  }
  const offered = (['notes', 'people', 'entries', 'qa', 'chat'] as const).filter((name) => has[name])
  const tab = offered.includes(wanted) ? wanted : 'people'
  const Open = TABS[tab]
  const calling: Partial<Record<PanelTab, number>> = { people: totals.waiting + totals.hands, qa: pending }
  return (
    <aside className={classes.panel} aria-label={t('room.panel')}>
      <Tabs
        className={classes.tabs}
        value={tab}
        onChange={(name) => onTab(offered.find((each) => each === name) ?? tab)}
      >
        <Tabs.List grow>
          {offered.map((name) => (
            <Tabs.Tab
              key={name}
              value={name}
              px={offered.length > 3 ? 4 : 'xs'}
              fz={offered.length > 3 ? 'xs' : undefined}
              rightSection={
                Boolean(calling[name]) && (
                  <Badge size="sm" px={6} miw="max-content">
                    {calling[name]}
                  </Badge>
                )
              }
              // A clicker's arrows would go on switching tabs.
              onClick={({ currentTarget, detail }) => detail > 0 && currentTarget.blur()}
            >
              {t(`panel.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={tab} className={classes.tab}>
          <Open />
        </Tabs.Panel>
      </Tabs>
    </aside>
  )
}
