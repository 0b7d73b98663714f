import { Anchor, Notification } from '@mantine/core'
import { IconAlertTriangle, IconCheck } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import classes from './JobCard.module.css'

const COLORS = { pending: undefined, ok: 'teal', error: 'red' }

interface JobCardProps {
  status: keyof typeof COLORS
  title: string
  /** The file or the deck that it works on. */
  subject: string
  action?: { label: string; run(): void }
  onClose(): void
  children?: ReactNode
}

/** Work that goes on in the background. It can be closed once that has ended. */
export function JobCard({ status, title, subject, action, onClose, children }: JobCardProps) {
  const { t } = useTranslation()
  return (
    <Notification
      role="status"
      withBorder
      classNames={{ root: classes.card }}
      loading={status === 'pending'}
      color={COLORS[status]}
      icon={status === 'ok' ? <IconCheck size={18} /> : <IconAlertTriangle size={18} />}
      title={title}
      withCloseButton={status !== 'pending'}
      closeButtonProps={{ 'aria-label': t('close') }}
      onClose={onClose}
    >
      <div className={classes.subject}>{subject}</div>
      {children}
      {action && (
        <Anchor component="button" inherit mih={24} onClick={action.run}>
          {action.label}
        </Anchor>
      )}
    </Notification>
  )
}
