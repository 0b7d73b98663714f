import { Group } from '@mantine/core'
import { IconPlayerPlay, IconPlayerStop } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { MELODIES } from '#schema/deck/settings.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { IconButton } from '../../../ui/IconButton.tsx'
import type { MelodyId } from '../../../ui/music/melodies.ts'
import { USUAL_VOLUME, useMusic, useVolume } from '../../../ui/music/use-music.ts'

export function MelodyField({ value, onChange }: { value: MelodyId; onChange(melody: MelodyId): void }) {
  const { t } = useTranslation()
  const [listening, setListening] = useState(false)
  useMusic(listening ? value : null, useVolume() || USUAL_VOLUME)
  return (
    <Group gap="xs" align="flex-end" wrap="nowrap">
      <Choice
        flex={1}
        label={t('deckSettings.melody')}
        values={MELODIES.map(({ id }) => id)}
        value={value}
        nameOf={(id) => t(`deckSettings.melodies.${MELODIES.find((each) => each.id === id)?.key ?? 'calm'}`)}
        onChange={onChange}
      />
      <IconButton
        icon={listening ? IconPlayerStop : IconPlayerPlay}
        label={t('settings.listen')}
        pressed={listening}
        onClick={() => setListening(!listening)}
      />
    </Group>
  )
}
