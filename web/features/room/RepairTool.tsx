import { useDisclosure } from '@mantine/hooks'
import { IconScale } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type { Session } from '#schema/api/sessions.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { RepairDialog } from '../reports/grading/RepairDialog.tsx'
import { usePresenting } from './presenting.ts'
import { Tool } from './Tool.tsx'

/** It waits for the reveal, since the dialog shows the key on what may be the projector. */
export function RepairTool({ session }: { session: Session }) {
  const { t } = useTranslation()
  const { stage, online } = usePresenting()
  const [isOpen, { open, close }] = useDisclosure()
  const { phase, slide, run, position } = stage
  if (phase !== 'reveal' || !slide || !typeOf(slide).question?.quiz) return null
  return (
    <>
      <Tool icon={IconScale} label={t('grading.repair')} disabled={!online} onClick={open} />
      {isOpen && (
        <RepairDialog
          key={position}
          run={{ session_id: session.id, run }}
          position={position}
          onClose={close}
        />
      )}
    </>
  )
}
