import { Alert, Checkbox, Radio, Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { startAiReport } from '#schema/api/ai-report.ts'
import { hasCode } from '#schema/api/errors.ts'
import { type DeckFormat, exportDeck, FORMAT_NAMES } from '#schema/api/exports.ts'
import { EXPORT_COLUMNS } from '#schema/plans/tariffs.ts'
import { call, SHOWN_IN_FORM } from '../../app/api.ts'
import { useUser } from '../../app/guards.tsx'
import { currentLanguage } from '../../locales/i18n.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { ReportOffer } from '../ai/ReportOffer.tsx'
import { useAiSettings } from '../ai/use-ai-settings.ts'
import { useReportCost } from '../ai/use-report-cost.ts'
import { Lock } from '../plans/Lock.tsx'
import { useDeckLimits } from '../plans/use-limits.ts'
import { awaitExport, pendingOf, useExports } from './exports.ts'

const FORMATS = ['PDF', 'PPTX', 'DOCX', 'ROSTRA'] as const satisfies (DeckFormat | 'DOCX')[]

interface ExportDialogProps {
  deck: { id: number; name: string }
  /** Resolves once the server has every edit, since the file is made from its copy. */
  whenSaved?(): Promise<void>
  onClose(): void
}

export function ExportDialog({ deck, whenSaved, onClose }: ExportDialogProps) {
  const { t } = useTranslation()
  const user = useUser()
  const navigate = useNavigate()
  const subject = `deck ${deck.id}`
  const [type, setType] = useState<(typeof FORMATS)[number]>('PDF')
  const [with_answers, setAnswers] = useState(false)
  const [notes, setNotes] = useState<boolean>()
  const with_notes = notes ?? type !== 'PDF'
  const start = useMutation({
    ...SHOWN_IN_FORM,
    async mutationFn() {
      await whenSaved?.()
      const body = { presentation_id: deck.id, with_answers, with_notes, language: currentLanguage() }
      const { generationUuid: token } = await (type === 'DOCX'
        ? call(startAiReport, { body: { id_presentation: deck.id, type } })
        : call(exportDeck, { body: { ...body, type } }))
      awaitExport(user, { token, type, subject, title: deck.name })
    },
    onSuccess: onClose,
  })
  const [mine] = pendingOf(useExports(), subject)
  // The server's refusal ends with the format of the export that is running, which may be a colleague's.
  const refused =
    hasCode(start.error, 'export_running') && FORMATS.find((each) => start.error?.message.endsWith(each))
  const running = (start.isIdle && mine?.type) || refused
  const limits = useDeckLimits(deck.id)
  const isLocked = (format: typeof type) =>
    (format === 'PDF' || format === 'PPTX') && !limits[EXPORT_COLUMNS[format]]
  const isWhole = type === 'ROSTRA'
  const estimate = useReportCost(deck.id, type === 'DOCX', whenSaved)
  const ai = useAiSettings().data
  const canReport = ai?.enabled && estimate.data?.slides && estimate.data.cost <= ai.aiTokens
  return (
    <FormDialog
      title={t('export.title')}
      action={t(isLocked(type) ? 'limits.choose' : 'export.start')}
      disabled={(start.isIdle && mine !== undefined) || (type === 'DOCX' && !canReport)}
      state={refused ? { isPending: false, error: null } : start}
      onSubmit={() => (isLocked(type) ? navigate('/payments/plans') : start.mutate())}
      onClose={onClose}
    >
      <Radio.Group aria-label={t('export.format')} value={type}>
        <Stack gap="sm">
          {FORMATS.map((each) => (
            <Radio
              key={each}
              value={each}
              label={
                <>
                  {t(`export.decks.${each}.name`)} {isLocked(each) && <Lock />}
                </>
              }
              description={t(`export.decks.${each}.about`)}
              data-autofocus={each === type || undefined}
              onChange={() => setType(each)}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Stack gap="sm" pt="md" style={{ borderTop: '1px solid var(--line)' }}>
        {type === 'DOCX' ? (
          <ReportOffer estimate={estimate} />
        ) : (
          <>
            <Checkbox
              label={t('export.answers')}
              checked={isWhole || with_answers}
              disabled={isWhole}
              onChange={({ currentTarget }) => setAnswers(currentTarget.checked)}
            />
            <Checkbox
              label={t('export.notes')}
              description={type === 'PDF' && t('export.notesAbout')}
              checked={isWhole || with_notes}
              disabled={isWhole}
              onChange={({ currentTarget }) => setNotes(currentTarget.checked)}
            />
          </>
        )}
      </Stack>
      {isLocked(type) && (
        <Alert role="note">
          {t('limits.exceeded.export_presentation_pdf')}. {t('limits.otherwise.export_presentation_pdf')}
        </Alert>
      )}
      {running && <Alert color="yellow">{t('export.running', { format: FORMAT_NAMES[running] })}</Alert>}
    </FormDialog>
  )
}
