import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Preferences } from '../../app/Preferences.tsx'
import { Logo } from '../../ui/Logo.tsx'
import { AnswerMark } from '../../ui/stage/AnswerMark.tsx'
import { answerColors, stageStyle } from '../../ui/stage/colors.ts'
import { usePageTitle } from '../../ui/use-page-title.ts'
import classes from './AuthCard.module.css'

const STEPS = ['write', 'run', 'see'] as const

/** The page around every form that a guest sees. */
export function AuthCard({ title, text, children }: { title: string; text?: string; children?: ReactNode }) {
  const { t } = useTranslation()
  usePageTitle(title)
  return (
    <div className={classes.page}>
      <aside className={classes.pitch} style={stageStyle()}>
        <p className={classes.headline}>{t('auth.headline')}</p>
        <ul className={classes.steps}>
          {STEPS.map((step, index) => (
            <li key={step} style={answerColors(index)}>
              <span aria-hidden>
                <AnswerMark index={index} />
              </span>
              {t(`auth.steps.${step}`)}
            </li>
          ))}
        </ul>
      </aside>
      <div className={classes.side}>
        <header className={classes.top}>
          <Logo />
          <Preferences />
        </header>
        <Paper component="main" className={classes.card}>
          <Stack>
            <Title>{title}</Title>
            {text && <Text c="dimmed">{text}</Text>}
            {children}
          </Stack>
        </Paper>
        <Group component="footer" justify="center" gap="sm">
          <Text size="sm" c="dimmed">
            {t('auth.participant')}
          </Text>
          <Button component="a" href="/join" variant="light">
            {t('auth.joinByCode')}
          </Button>
        </Group>
      </div>
    </div>
  )
}
