import { type ComponentType, lazy, Suspense } from 'react'
import { getPresentation } from '#schema/api/presentations.ts'
import { can } from '#schema/plans/can.ts'
import { useCall } from '../../../app/api.ts'
import { QuestionsDialog } from '../../ai/questions/QuestionsDialog.tsx'
import { TextDialog } from '../../ai/text/TextDialog.tsx'
import { ExportDialog } from '../../export/ExportDialog.tsx'
import { ShareDialog } from '../../sharing/ShareDialog.tsx'
import { ShortcutSheet } from '../actions/ShortcutSheet.tsx'
import { useView, useWorkbench } from '../use-workbench.ts'
import type { View } from '../workbench.ts'
import { HistoryDialog } from './HistoryDialog.tsx'
import { LinkDialog } from './LinkDialog.tsx'
import { PreviewDialog } from './PreviewDialog.tsx'
import { QaDialog } from './QaDialog.tsx'
import { SettingsDialog } from './SettingsDialog.tsx'

type DialogProps = { onClose(): void }

function Share({ onClose }: DialogProps) {
  const { id } = useWorkbench().opened
  const access = useCall(getPresentation, { query: { presentation_id: id } }).data
  return <ShareDialog deckId={id} editable={access && can(access, 'share')} onClose={onClose} />
}

function Export({ onClose }: DialogProps) {
  const { opened, deck } = useWorkbench()
  return (
    <ExportDialog
      deck={{ id: opened.id, name: deck().name }}
      whenSaved={opened.whenSaved}
      onClose={onClose}
    />
  )
}

const DIALOGS: Record<NonNullable<View['dialog']>, ComponentType<DialogProps>> = {
  settings: SettingsDialog,
  qa: QaDialog,
  history: HistoryDialog,
  shortcuts: ShortcutSheet,
  link: LinkDialog,
  preview: PreviewDialog,
  rehearsal: lazy(async () => ({
    default: (await import('../../rehearsal/RehearsalDialog.tsx')).RehearsalDialog,
  })),
  aiQuestions: QuestionsDialog,
  aiText: TextDialog,
  share: Share,
  export: Export,
}

export function EditorDialogs() {
  const { view } = useWorkbench()
  const dialog = useView((now) => now.dialog)
  const Open = dialog && DIALOGS[dialog]
  return <Suspense>{Open && <Open onClose={() => view.setState({ dialog: null })} />}</Suspense>
}
