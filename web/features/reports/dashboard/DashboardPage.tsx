import { Alert, Anchor, Tabs } from '@mantine/core'
import { useDisclosure, usePrevious } from '@mantine/hooks'
import { IconBroadcast, IconPresentation, IconTrash, IconUsers } from '@tabler/icons-react'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate, useParams } from 'react-router-dom'
import { getReport } from '#schema/api/reports.ts'
import { refetchAll, useCall } from '../../../app/api.ts'
import { Found } from '../../../app/FaultPages.tsx'
import { Choice } from '../../../ui/Choice.tsx'
import { ItemMenu } from '../../../ui/ItemMenu.tsx'
import { Notice } from '../../../ui/Notice.tsx'
import { PageHead } from '../../../ui/PageHead.tsx'
import { useListing } from '../../../ui/use-listing.ts'
import { ReportDownloads } from '../../export/ReportDownloads.tsx'
import { DeleteSessions } from '../DeleteSessions.tsx'
import { RepairDialog } from '../grading/RepairDialog.tsx'
import { againIn } from '../polling.ts'
import { useSessionFacts } from '../use-session-facts.ts'
import { AnswersDialog } from './AnswersDialog.tsx'
import { ChatTab } from './ChatTab.tsx'
import classes from './Dashboard.module.css'
import { GradebookButton } from './GradebookButton.tsx'
import { GridTab } from './GridTab.tsx'
import { ParticipantsTab } from './ParticipantsTab.tsx'
import { PersonDialog } from './PersonDialog.tsx'
import { QaTab } from './QaTab.tsx'
import { QuestionsTab } from './QuestionsTab.tsx'
import { type Report, type ReportProps, runOf, useOpened } from './report.ts'
import { SummaryTab } from './SummaryTab.tsx'

const TABS = [
  { name: 'summary', View: SummaryTab, isIn: () => true },
  { name: 'questions', View: QuestionsTab, isIn: ({ questions }: Report) => questions.length > 0 },
  { name: 'participants', View: ParticipantsTab, isIn: ({ session }: Report) => session.joined > 0 },
  {
    name: 'grid',
    View: GridTab,
    isIn: ({ summary }: Report) => summary.participants * summary.questions > 0,
  },
  { name: 'qa', View: QaTab, isIn: ({ qaCount }: Report) => qaCount > 0 },
  { name: 'chat', View: ChatTab, isIn: ({ chatCount }: Report) => chatCount > 0 },
] as const

function Head({ report: { session, runCount } }: ReportProps) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { set } = useListing()
  const [deleting, { open, close }] = useDisclosure()
  const back = { to: `/reports/${session.id_presentation}`, label: t('reports.ofDeck') }
  const actions = [
    { icon: IconPresentation, label: t('reports.toRoom'), run: () => navigate(`/room/${session.code}`) },
    { icon: IconTrash, label: t('reports.deleteSession'), danger: true, run: open },
  ]
  return (
    <>
      <PageHead title={session.name} text={useSessionFacts()(session)} back={back}>
        {runCount > 1 && (
          <Choice
            aria-label={t('reports.run')}
            values={Array.from({ length: runCount }, (_, index) => index + 1)}
            value={session.run}
            nameOf={(number) => t('reports.runNumber', { number })}
            onChange={(run) => set({ run: String(run), search: '' })}
          />
        )}
        {session.id_user_group !== null && <GradebookButton groupId={session.id_user_group} />}
        <ReportDownloads session={session} />
        <ItemMenu name={session.name} actions={actions} />
      </PageHead>
      {session.running && (
        <Alert icon={<IconBroadcast />} role="status" py="xs" mb="md">
          {t('reports.live')}{' '}
          <Anchor component={Link} to={`/room/${session.code}`} inherit underline="always">
            {t('reports.toRoom')}
          </Anchor>
        </Alert>
      )}
      {deleting && (
        <DeleteSessions
          sessions={[session]}
          onDeleted={() => navigate(back.to, { replace: true })}
          onClose={close}
        />
      )}
    </>
  )
}

function Body({ report }: ReportProps) {
  const { t } = useTranslation()
  const { params, set } = useListing()
  const [seat, openSeat] = useOpened('seat')
  const [slide, openSlide] = useOpened('slide')
  const question = report.questions.find(({ position }) => position + 1 === slide)
  const [repairing, openRepair] = useOpened('repair')
  const repaired = report.questions.find(({ position, repair }) => repair && position + 1 === repairing)
  const tabs = TABS.filter(({ isIn }) => isIn(report))
  const { name: open, View } = tabs.find(({ name }) => name === params.get('tab')) ?? TABS[0]
  if (tabs.length === 1)
    return <Notice icon={IconUsers} title={t('reports.emptyTitle')} text={t('reports.emptyText')} />
  return (
    <Tabs value={open} onChange={(tab) => set({ tab: tab ?? '' })} classNames={classes}>
      <Tabs.List>
        {tabs.map(({ name }) => (
          <Tabs.Tab key={name} value={name}>
            {t(`reports.${name}`)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={open}>
        <View report={report} />
      </Tabs.Panel>
      {seat && <PersonDialog report={report} seat={seat} onClose={() => openSeat()} />}
      {question && <AnswersDialog report={report} question={question} onClose={() => openSlide()} />}
      {repaired && (
        <RepairDialog run={runOf(report)} position={repaired.position} onClose={() => openRepair()} />
      )}
    </Tabs>
  )
}

/** One run of a session. */
export function DashboardPage() {
  const { t } = useTranslation()
  const query = {
    session_id: Number(useParams().id),
    run: Number(useListing().params.get('run')) || undefined,
  }
  const report = useCall(getReport, { query }, { poll: (reply) => againIn(reply?.session.running) })
  // The tabs stop following a session when it ends, and its last question is graded only then.
  const running = report.data?.session.running
  const wasRunning = usePrevious(running)
  useEffect(() => {
    if (wasRunning && running === false) void refetchAll()
  }, [wasRunning, running])
  return (
    <Found query={report} missing="session_not_found" back={{ to: '/reports', label: t('reports.all') }}>
      {(found) => (
        <>
          <Head report={found} />
          <Body report={found} />
        </>
      )}
    </Found>
  )
}
