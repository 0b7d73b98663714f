import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Reply } from '#schema/api/contract.ts'
import type { getGroupDoor } from '#schema/api/groups.ts'
import { isPass } from '#schema/groups.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { Message } from '../../ui/stage/Message.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import classes from './Form.module.css'
import { type Fault, lookUp } from './look-up.ts'
import { Screen } from './Screen.tsx'

const POLL_MS = 5000

type Door = Reply<typeof getGroupDoor>

/** Asks again and again, so that a session appears when the teacher starts it. */
function useDoor(code: string): Door | Fault | undefined {
  const [door, setDoor] = useState<Door | Fault>()
  useEffect(() => {
    async function ask(): Promise<void> {
      const found = await lookUp<Door>(`group/open-sessions?code=${encodeURIComponent(code)}`)
      if (found === 'not_found') clearInterval(timer)
      setDoor((before) => (found === 'unreachable' && before) || found)
    }
    const timer = setInterval(() => document.hidden || ask(), POLL_MS)
    void ask()
    return () => clearInterval(timer)
  }, [code])
  return door
}

/** Where a group's access code, or a member's personal link, leads. */
export function GroupPage({ code }: { code: string }) {
  const { t } = useTranslation('live')
  const door = useDoor(code)
  usePageTitle(typeof door === 'object' ? door.groupName : undefined)
  if (typeof door !== 'object') {
    return (
      <Screen>
        {door ? (
          <Message
            glyph="alert"
            tone="wrong"
            title={t('cannotJoin')}
            text={t(`faults.${door === 'not_found' ? 'link_invalid' : door}`)}
          >
            <BigButton onClick={() => location.assign('/join')}>{t('anotherCode')}</BigButton>
          </Message>
        ) : (
          <Message glyph="clock" title={t('connecting')} />
        )}
      </Screen>
    )
  }
  const { groupName, memberName, sessions } = door
  return (
    <Screen>
      <div className={classes.form}>
        <h1>{groupName}</h1>
        <p className={classes.text} role="status">
          {memberName && `${t('group.you', { name: memberName })} `}
          {t(sessions.length > 0 ? 'group.choose' : 'group.nothing')}
        </p>
        {sessions.map(({ code: sessionCode, name, date_start, date_end }) => (
          <a
            key={sessionCode}
            className={classes.session}
            href={`/presentation/${sessionCode}${isPass(code) ? `#${code}` : ''}`}
          >
            <strong>{name}</strong>
            {date_start
              ? t('group.opens', { value: new Date(date_start) })
              : date_end
                ? t('openUntil', { value: new Date(date_end) })
                : t('group.open')}
          </a>
        ))}
      </div>
    </Screen>
  )
}
