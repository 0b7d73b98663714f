import { Button, Group, Stack, TextInput } from '@mantine/core'
import { IconPlus, IconX } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { type DeckSettings, TEAM_MODES } from '#schema/deck/settings.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { IconButton } from '../../../ui/IconButton.tsx'

type Teams = Pick<DeckSettings, 'teams' | 'teamNames'>

const FEWEST = 2

export function TeamFields({
  teams,
  teamNames,
  onChange,
}: Teams & { onChange(changes: Partial<Teams>): void }) {
  const { t } = useTranslation()
  function withAnother(names: string[]): string[] {
    const unused = t('teams.names')
      .split(', ')
      .find((name) => !names.includes(name))
    return [...names, unused ?? t('teams.numbered', { number: names.length + 1 })]
  }
  const setNames = (names: string[]) => onChange({ teamNames: names })
  return (
    <Stack gap="xs">
      <Choice
        label={t('teams.title')}
        description={t('teams.about')}
        values={TEAM_MODES}
        value={teams}
        nameOf={(mode) => t(`teams.modes.${mode}`)}
        onChange={(mode) =>
          onChange({
            teams: mode,
            ...(teamNames.length < FEWEST && { teamNames: withAnother(withAnother(teamNames)) }),
          })
        }
      />
      {teams !== 'off' && (
        <>
          {[...teamNames.entries()].map(([team, name]) => (
            <Group key={team} gap={4} wrap="nowrap">
              <TextInput
                flex={1}
                size="xs"
                aria-label={t('teams.numbered', { number: team + 1 })}
                placeholder={String(team + 1)}
                maxLength={LIMITS.seatNameLength}
                value={name}
                onChange={({ currentTarget }) => setNames(teamNames.with(team, currentTarget.value))}
              />
              <IconButton
                size="md"
                icon={IconX}
                label={t('teams.remove', { name })}
                disabled={teamNames.length <= FEWEST}
                onClick={() => setNames(teamNames.toSpliced(team, 1))}
              />
            </Group>
          ))}
          <Button
            variant="default"
            size="xs"
            leftSection={<IconPlus size={16} />}
            disabled={teamNames.length >= LIMITS.teams}
            onClick={() => setNames(withAnother(teamNames))}
          >
            {t('teams.add')}
          </Button>
        </>
      )}
    </Stack>
  )
}
