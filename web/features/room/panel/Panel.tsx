import { Badge, Tabs } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { usePresenting } from '../presenting.ts'
import { ChatTab } from './ChatTab.tsx'
import { NotesTab } from './NotesTab.tsx'
import { PeopleTab } from './PeopleTab.tsx'
import classes from './panel.module.css'

const TABS = { notes: NotesTab, people: PeopleTab, chat: ChatTab }

export type PanelTab = keyof typeof TABS

/** What only presenters see. */
export function Panel({ tab: wanted, onTab }: { tab: PanelTab; onTab(tab: PanelTab): void }) {
  const { t } = useTranslation()
  const { stage, totals } = usePresenting()
  const offered = (['notes', 'people', 'chat'] as const).filter(
    (name) => name !== 'chat' || stage.extras.chat,
  )
  const tab = offered.includes(wanted) ? wanted : 'people'
  const [Open, calling] = [TABS[tab], totals.waiting + totals.hands]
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
              px="xs"
              rightSection={
                name === 'people' &&
                calling > 0 && (
                  <Badge size="sm" px={6} miw="max-content">
                    {calling}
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
