import { createBrowserRouter } from 'react-router-dom'
import { OperatorPage } from '../features/auth/OperatorPage.tsx'
import { SetPasswordPage } from '../features/auth/SetPasswordPage.tsx'
import { SignInPage } from '../features/auth/SignInPage.tsx'
import { SignUpPage } from '../features/auth/SignUpPage.tsx'
import { HomePage } from '../features/home/HomePage.tsx'
import { LaunchPage } from '../features/launch/LaunchPage.tsx'
import { LibraryPage } from '../features/library/LibraryPage.tsx'
import { ResultsPage } from '../features/results/ResultsPage.tsx'
import { InvitationPage } from '../features/sharing/InvitationPage.tsx'
import { Loading } from '../ui/Notice.tsx'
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
          { path: '/signup/:token', Component: SetPasswordPage },
        ],
      },
      {
        element: <SignedInOnly />,
        children: [
          {
            element: <Layout />,
            children: [
              { path: '/', Component: HomePage },
              { path: '/library', Component: LibraryPage },
              { path: '/library/share/:token', Component: InvitationPage },
              { path: '/room', Component: LaunchPage },
              { path: '/reports/:presentationId/:id', Component: ResultsPage },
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
          { path: '/operator/:token', Component: OperatorPage },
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
