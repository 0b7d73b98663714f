import { Group } from '@mantine/core'
import { IconEye, IconEyeOff } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { hideEntry } from '#schema/api/reports.ts'
import type { Answer } from '#schema/reports/report.ts'
import { call, useChange } from '../../../app/api.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { type ReportProps, runOf } from './report.ts'

/** Takes each of a participant's typed entries out of the charts, or brings it back. */
export function HideButtons({ report, answer }: ReportProps & { answer: Answer }) {
  const { t } = useTranslation()
  const { position, texts, hidden = [] } = answer
  const toggle = useChange((text: string) =>
    call(hideEntry, { body: { ...runOf(report), position, text, hidden: !hidden.includes(text) } }),
  )
  return (
    <Group gap={0} flex="none" maw={140} justify="flex-end">
      {texts.map((text) => (
        <IconButton
          key={text}
          size="md"
          icon={hidden.includes(text) ? IconEye : IconEyeOff}
          label={`${t(hidden.includes(text) ? 'entries.show' : 'entries.hide')}: ${text}`}
          onClick={() => toggle.mutate(text)}
        />
      ))}
    </Group>
  )
}
