import { Anchor, Radio, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { listGroups } from '#schema/api/groups.ts'
import { MODES, type Mode } from '#schema/live/plan.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { useCall } from '../../app/api.ts'
import { Choice } from '../../ui/Choice.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'

/** Asks which group a session is for, and in which mode. */
export function GroupChoiceDialog({
  onPick,
  onClose,
}: {
  onPick(mode: Mode, groupId: number): void
  onClose(): void
}) {
  const { t } = useTranslation()
  const list = useCall(listGroups, { query: { sort: 'name', limit: LIMITS.groupsPerUser } })
  const groups = list.data?.groups.filter(({ memberCount }) => memberCount > 0) ?? []
  const [chosen, setChosen] = useState<number>()
  const [mode, setMode] = useState<Mode>('managed')
  const groupId = chosen ?? groups[0]?.id
  return (
    <FormDialog
      title={t('launch.forGroup')}
      action={t('launch.goOn')}
      state={list}
      disabled={groupId === undefined}
      onSubmit={() => groupId && onPick(mode, groupId)}
      onClose={onClose}
    >
      {groupId === undefined ? (
        list.data && (
          <Text>
            {t('launch.noGroups')}{' '}
            <Anchor component={Link} to="/groups" underline="always">
              {t('launch.toGroups')}
            </Anchor>
          </Text>
        )
      ) : (
        <>
          <Choice
            label={t('groups.group')}
            description={t('launch.forGroupAbout')}
            values={groups.map(({ id }) => id)}
            value={groupId}
            nameOf={(id) => groups.find((group) => group.id === id)?.name ?? ''}
            onChange={(id) => setChosen(id)}
          />
          <Radio.Group label={t('launch.mode')} value={mode}>
            <Stack gap="xs" mt="xs">
              {MODES.map((each) => (
                <Radio
                  key={each}
                  value={each}
                  label={t(`modes.${each}.name`)}
                  description={t(`modes.${each}.about`)}
                  onChange={() => setMode(each)}
                />
              ))}
            </Stack>
          </Radio.Group>
        </>
      )}
    </FormDialog>
  )
}
