// The participants' entry. It stays small for a school's Wi-Fi: no router, component library or zod.

import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { GroupPage } from './GroupPage.tsx'
import '@fontsource-variable/inter/wght.css'
import '../../ui/tokens.css'
import { rememberCampaign } from '../../app/remember-campaign.ts'
import { live as en } from '../../locales/en/live.ts'
import { startI18n } from '../../locales/i18n.ts'
import { live as ru } from '../../locales/ru/live.ts'
import { CodePage } from './CodePage.tsx'
import { SessionPage } from './SessionPage.tsx'

startI18n({ ru: { live: ru }, en: { live: en } })
rememberCampaign(new URLSearchParams(location.search))

const [, route, code] = /^\/(presentation|embed|join)\/([^/]+)/.exec(location.pathname) ?? []
const root = document.getElementById('root')
if (root)
  createRoot(root).render(
    <StrictMode>
      {!code ? (
        <CodePage />
      ) : route === 'join' ? (
        <GroupPage code={code} />
      ) : (
        <SessionPage code={code} embedded={route === 'embed'} />
      )}
    </StrictMode>,
  )
