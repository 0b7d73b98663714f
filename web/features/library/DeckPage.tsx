import { Button } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { getPresentation } from '#schema/api/presentations.ts'
import { can } from '#schema/plans/can.ts'
import { useCall } from '../../app/api.ts'
import { Found } from '../../app/FaultPages.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { LaunchButton } from '../launch/LaunchButton.tsx'

interface DeckPageProps {
  id: number
  /** Under the deck's name: what the page shows of it. */
  text: string
  back: { to: string; label: string }
  children: ReactNode
}

/** A page about one deck, from which it can be edited or presented. */
export function DeckPage({ id, text, back, children }: DeckPageProps) {
  const { t } = useTranslation()
  const deck = useCall(getPresentation, { query: { presentation_id: id } })
  return (
    <Found query={deck} missing="deck_not_found" back={back}>
      {({ name, ...access }) => (
        <>
          <PageHead title={name} text={text} back={back}>
            <Button component={Link} to={`/editor/${id}`} variant="default">
              {t('import.openEditor')}
            </Button>
            {can(access, 'present') && <LaunchButton deck={id} name={name} size="sm" variant="filled" />}
          </PageHead>
          {children}
        </>
      )}
    </Found>
  )
}
