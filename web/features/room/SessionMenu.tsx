import { Menu } from '@mantine/core'
import {
  IconChecklist,
  IconDots,
  IconFlag,
  IconLink,
  IconLock,
  IconLockOpen,
  IconMessages,
  IconPresentation,
  IconRefresh,
  IconTable,
} from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate } from 'react-router-dom'
import { restartSession, type Session } from '#schema/api/sessions.ts'
import { isUnattended } from '#schema/live/plan.ts'
import { call } from '../../app/api.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { toast } from '../../ui/toast.ts'
import { reportPath } from '../reports/report-path.ts'
import { AudienceDialog } from './AudienceDialog.tsx'
import { ConfirmStep } from './ConfirmStep.tsx'
import { LinksDialog } from './LinksDialog.tsx'
import { usePresenting, useRoom } from './presenting.ts'
import { Tool } from './Tool.tsx'

export function SessionMenu({ session }: { session: Session }) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { presenter, totals, online } = usePresenting()
  const { entryClosed, display } = totals
  const isOver = useRoom(({ finished }) => finished)
  // Such a session is of no use until its link has been sent or embedded.
  const needsLink = isUnattended(session) && totals.joined === 0 && !isOver
  const [dialog, setDialog] = useState<'links' | 'audience' | 'restart' | 'finish' | null>(
    needsLink ? 'links' : null,
  )
  const close = () => setDialog(null)
  const restart = useMutation({
    mutationFn: () => call(restartSession, { query: { session_id: session.id } }),
    onSuccess: ({ code }) => code !== session.code && navigate(`/room/${code}`),
  })

  function openProjector(): void {
    if (
      !window.open(`/room/${session.code}/screen`, `projector-${session.code}`, 'popup,width=1024,height=576')
    )
      toast('warning', t('room.popupBlocked'))
  }

  return (
    <>
      <Menu position="top-start">
        <Menu.Target>
          <Tool icon={IconDots} label={t('room.more')} />
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconPresentation size={18} />} onClick={openProjector}>
            {t('room.projector')}
          </Menu.Item>
          <Menu.Item leftSection={<IconLink size={18} />} onClick={() => setDialog('links')}>
            {t('links.title')}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconTable size={18} />}
            component={Link}
            to={reportPath(session)}
            target="_blank"
          >
            {t('room.results')}
          </Menu.Item>
          <Menu.Divider />
          <Menu.Item
            leftSection={<IconMessages size={18} />}
            disabled={!online || (isOver && isUnattended(session))}
            onClick={() => setDialog('audience')}
          >
            {t('room.audience')}
          </Menu.Item>
          <Menu.Item
            leftSection={entryClosed ? <IconLockOpen size={18} /> : <IconLock size={18} />}
            disabled={!online || isOver}
            onClick={() => presenter.setEntry(!entryClosed)}
          >
            {t(entryClosed ? 'room.openEntry' : 'room.closeEntry')}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconChecklist size={18} />}
            disabled={!online}
            onClick={() => presenter.display({ review: !display.review })}
          >
            {t(display.review ? 'room.forbidReview' : 'room.allowReview')}
          </Menu.Item>
          <Menu.Divider />
          <Menu.Item
            leftSection={<IconRefresh size={18} />}
            disabled={!online}
            onClick={() => setDialog('restart')}
          >
            {t('room.restart.action')}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconFlag size={18} />}
            disabled={!online || isOver}
            onClick={() => setDialog('finish')}
          >
            {t('room.finish.action')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {dialog === 'links' && <LinksDialog session={session} onClose={close} />}
      {dialog === 'audience' && <AudienceDialog onClose={close} />}
      {dialog === 'finish' && <ConfirmStep step="finish" onClose={close} />}
      {dialog === 'restart' && (
        <Confirm
          title={t('room.restart.title')}
          text={t(session.mode === 'delayed' ? 'room.restart.delayedText' : 'room.restart.text')}
          action={t('room.restart.action')}
          onConfirm={restart.mutate}
          onClose={close}
        />
      )}
    </>
  )
}
