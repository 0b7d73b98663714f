import { Button, Stack, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconKey } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Outlet, useParams } from 'react-router-dom'
import { getGroup } from '#schema/api/groups.ts'
import { useCall } from '../../app/api.ts'
import { Found } from '../../app/FaultPages.tsx'
import { useUser } from '../../app/guards.tsx'
import { CopyField } from '../../ui/CopyField.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { PageTabs } from '../../ui/PageTabs.tsx'
import { joinAddress, spacedCode } from '../../ui/stage/code.ts'
import { useGroupActions } from './use-group-actions.tsx'

const TABS = {
  sessions: '',
  members: '/members',
  presentations: '/presentations',
  report: '/report',
} as const

export const useGroupId = (): number => Number(useParams().id)

/** What all of a group's pages share. */
export function GroupPage() {
  const { t } = useTranslation()
  const user = useUser()
  const id = useGroupId()
  const query = useCall(getGroup, { params: { id } })
  const { menuOf, summaryOf, dialog } = useGroupActions()
  const [showsCode, { open, close }] = useDisclosure()
  const back = { to: '/groups', label: t('menu.groups') }
  const tabs = (Object.keys(TABS) as (keyof typeof TABS)[]).map((tab) => ({
    to: `/groups/${id}${TABS[tab]}`,
    name: t(`groups.tabs.${tab}`),
  }))
  return (
    <Found query={query} missing="group_not_found" back={back}>
      {(group) => (
        <>
          <PageHead title={group.name} text={summaryOf(group)} back={back}>
            <Button variant="default" leftSection={<IconKey size={18} />} onClick={open}>
              {t('groups.codeIs', { code: spacedCode(group.code) })}
            </Button>
            {menuOf(group)}
          </PageHead>
          <PageTabs label={group.name} tabs={tabs} />
          <Outlet context={user} />
          {showsCode && (
            <Dialog title={t('groups.code')} onClose={close}>
              <Stack>
                <Text fz={44} fw={700} ta="center" lh={1.1}>
                  {spacedCode(group.code)}
                </Text>
                <Text size="sm">{t('groups.codeAbout', { address: joinAddress(group.link) })}</Text>
                <CopyField label={t('groups.link')} value={group.link} />
              </Stack>
            </Dialog>
          )}
          {dialog}
        </>
      )}
    </Found>
  )
}
