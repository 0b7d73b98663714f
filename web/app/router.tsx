import { createBrowserRouter, Navigate } from 'react-router-dom'
import { PROVIDERS } from '#schema/api/social.ts'
import { AccountPage } from '../features/account/AccountPage.tsx'
import { ConfirmEmailPage } from '../features/account/ConfirmEmailPage.tsx'
import { AiDeckHost } from '../features/ai/deck/AiDeckHost.tsx'
import { ClaimOperatorPage } from '../features/auth/ClaimOperatorPage.tsx'
import { RecoveryPage } from '../features/auth/RecoveryPage.tsx'
import { SetPasswordPage } from '../features/auth/SetPasswordPage.tsx'
import { SignInPage } from '../features/auth/SignInPage.tsx'
import { SignUpPage } from '../features/auth/SignUpPage.tsx'
import { SocialPage } from '../features/auth/SocialPage.tsx'
import { ExplorePage } from '../features/explore/ExplorePage.tsx'
import { ExportTray } from '../features/export/ExportTray.tsx'
import { GroupPage } from '../features/groups/GroupPage.tsx'
import { GroupsPage } from '../features/groups/GroupsPage.tsx'
import { MembersTab } from '../features/groups/MembersTab.tsx'
import { PresentationsTab } from '../features/groups/PresentationsTab.tsx'
import { SessionsTab } from '../features/groups/SessionsTab.tsx'
import { HelpPage } from '../features/help/HelpPage.tsx'
import { HomePage } from '../features/home/HomePage.tsx'
import { ImportHost } from '../features/import/ImportHost.tsx'
import { LaunchPage } from '../features/launch/LaunchPage.tsx'
import { BinPage } from '../features/library/BinPage.tsx'
import { FolderPage } from '../features/library/FolderPage.tsx'
import { HistoryPage } from '../features/library/HistoryPage.tsx'
import { LibraryPage } from '../features/library/LibraryPage.tsx'
import { OPERATOR_TABS } from '../features/operator/tabs.ts'
import { InfoTab } from '../features/payments/InfoTab.tsx'
import { PaymentsPage } from '../features/payments/PaymentsPage.tsx'
import { PlansTab } from '../features/payments/PlansTab.tsx'
import { ReferralTab } from '../features/payments/ReferralTab.tsx'
import { TokensTab } from '../features/payments/TokensTab.tsx'
import { PlanDialogs } from '../features/plans/PlanDialogs.tsx'
import { DashboardPage } from '../features/reports/dashboard/DashboardPage.tsx'
import { GradebookTab } from '../features/reports/gradebook/GradebookTab.tsx'
import { ReportList } from '../features/reports/ReportList.tsx'
import { ReportsPage } from '../features/reports/ReportsPage.tsx'
import { Statistics } from '../features/reports/Statistics.tsx'
import { InvitationPage } from '../features/sharing/InvitationPage.tsx'
import { Loading } from '../ui/Loaded.tsx'
import { Campaign } from './Campaign.tsx'
import { CrashPage, NotFoundPage } from './FaultPages.tsx'
import { GuestsOnly, SignedInOnly } from './guards.tsx'
import { Layout } from './Layout.tsx'

export const router = createBrowserRouter([
  {
    element: <Campaign />,
    errorElement: <CrashPage />,
    hydrateFallbackElement: <Loading page />,
    children: [
      {
        element: <GuestsOnly />,
        children: [
          { path: '/login', Component: SignInPage },
          { path: '/signup', Component: SignUpPage },
          { path: '/signup/:token', element: <SetPasswordPage purpose="activation" /> },
          { path: '/recovery', Component: RecoveryPage },
          { path: '/recovery/:token', element: <SetPasswordPage purpose="recovery" /> },
        ],
      },
      ...PROVIDERS.map((provider) => ({
        path: `/login/${provider}`,
        element: <SocialPage provider={provider} />,
      })),
      {
        element: (
          <SignedInOnly
            beside={(user) => (
              <>
                <ExportTray user={user}>
                  <ImportHost />
                  <AiDeckHost user={user} />
                </ExportTray>
                <PlanDialogs user={user} />
              </>
            )}
          />
        ),
        children: [
          {
            element: <Layout />,
            children: [
              { path: '/', Component: HomePage },
              { path: '/overview/:category?', Component: ExplorePage },
              { path: '/library', Component: LibraryPage },
              { path: '/library/bin', Component: BinPage },
              { path: '/library/:id', Component: HistoryPage },
              { path: '/library/share/:token', Component: InvitationPage },
              { path: '/folder/:id', Component: FolderPage },
              { path: '/groups', Component: GroupsPage },
              {
                path: '/groups/:id',
                Component: GroupPage,
                children: [
                  { index: true, Component: SessionsTab },
                  { path: 'members', Component: MembersTab },
                  { path: 'presentations', Component: PresentationsTab },
                  { path: 'report', Component: GradebookTab },
                ],
              },
              { path: '/account/:tab?', Component: AccountPage },
              { path: '/account/email/:token', Component: ConfirmEmailPage },
              { path: '/account/plans', element: <Navigate to="/payments/plans" replace /> },
              { path: '/payments', element: <Navigate to="/payments/info" replace /> },
              {
                Component: PaymentsPage,
                children: [
                  { path: '/payments/info', Component: InfoTab },
                  { path: '/payments/plans', Component: PlansTab },
                  { path: '/payments/tokens', Component: TokensTab },
                  { path: '/payments/referral', Component: ReferralTab },
                ],
              },
              {
                lazy: {
                  Component: async () => (await import('../features/operator/OperatorPage.tsx')).OperatorPage,
                },
                children: ['', ...OPERATOR_TABS].map((tab) => ({ path: `/operator/${tab}`, element: null })),
              },
              { path: '/help', Component: HelpPage },
              { path: '/room', Component: LaunchPage },
              {
                path: '/reports/:presentationId?',
                Component: ReportsPage,
                children: [
                  { index: true, Component: ReportList },
                  { path: 'statistics', Component: Statistics },
                ],
              },
              { path: '/reports/:presentationId/:id', Component: DashboardPage },
            ],
          },
          {
            path: '/room/:code',
            lazy: { Component: async () => (await import('../features/room/RoomPage.tsx')).RoomPage },
          },
          {
            path: '/room/:code/screen',
            lazy: { Component: async () => (await import('../features/room/ScreenPage.tsx')).ScreenPage },
          },
          {
            path: '/editor/:id',
            lazy: { Component: async () => (await import('../features/editor/EditorPage.tsx')).EditorPage },
          },
          { path: '/operator/:token', Component: ClaimOperatorPage },
        ],
      },
      {
        path: '/share/:code',
        lazy: {
          Component: async () => (await import('../features/sharing/SharedDeckPage.tsx')).SharedDeckPage,
        },
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
])
