import '@mantine/core/styles.css'
import '@mantine/notifications/styles.css'
import '@fontsource-variable/inter/wght.css'
import '../ui/tokens.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { app as enApp } from '../locales/en/app.ts'
import { live as enLive } from '../locales/en/live.ts'
import { startI18n } from '../locales/i18n.ts'
import { app as ruApp } from '../locales/ru/app.ts'
import { live as ruLive } from '../locales/ru/live.ts'
import { App } from './App.tsx'

startI18n({ ru: { app: ruApp, live: ruLive }, en: { app: enApp, live: enLive } })

const root = document.getElementById('root')
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
}
