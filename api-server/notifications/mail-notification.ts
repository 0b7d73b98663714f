import { eq } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { isAccountNews, type TOPIC_OF } from '#schema/api/notifications.ts'
import { users } from '#schema/db/accounts.ts'
import { notifications } from '#schema/db/notifications.ts'
import type { Language } from '#schema/language.ts'
import { letterTo } from '../platform/letter.ts'
import type { Services } from '../services.ts'
import { accountLetter } from './account-letters.ts'
import { pathOf } from './inbox.ts'

type Texts = Record<keyof typeof TOPIC_OF, readonly [subject: string, text: string]> & {
  settings: string
}

// Users' text stays out of the subject line.
const TEXTS = {
  ru: (name: string, sender: string): Texts => ({
    deck_shared: [
      'С вами поделились презентацией в Ростре',
      `${sender} открывает вам доступ к презентации «${name}».`,
    ],
    comments_added: ['Новые комментарии в Ростре', `В презентации «${name}» появились новые комментарии.`],
    session_ended: ['Отложенная сессия завершилась', `Сессия «${name}» завершилась, результаты готовы.`],
    import_done: ['Импорт завершён', `Файл «${name}» импортирован.`],
    import_failed: ['Импорт не удался', `Файл «${name}» не удалось импортировать.`],
    generation_done: ['Презентация готова', `ИИ создал презентацию «${name}».`],
    generation_failed: [
      'Презентацию создать не удалось',
      `Не удалось создать презентацию на тему «${name}». Токены возвращены.`,
    ],
    settings: 'Настроить уведомления',
  }),
  en: (name: string, sender: string): Texts => ({
    deck_shared: [
      'A presentation was shared with you in Rostra',
      `${sender} has given you access to “${name}”.`,
    ],
    comments_added: ['New comments in Rostra', `There are new comments on “${name}”.`],
    session_ended: [
      'A delayed session has ended',
      `The session “${name}” has ended, and its results are ready.`,
    ],
    import_done: ['An import has finished', `The file “${name}” was imported.`],
    import_failed: ['An import has failed', `The file “${name}” could not be imported.`],
    generation_done: ['Your presentation is ready', `AI has created the presentation “${name}”.`],
    generation_failed: [
      'A presentation could not be created',
      `The presentation on “${name}” could not be created. Your tokens were returned.`,
    ],
    settings: 'Notification settings',
  }),
} satisfies Record<Language, unknown>

/** The job. If the mail server is down it throws, and the queue tries again. */
export async function mailNotification({ db, mailer, addresses }: Services, id: string): Promise<void> {
  const actor = alias(users, 'actor')
  const [found] = await db
    .select({ row: notifications, to: users.email, language: users.language, sender: actor.email })
    .from(notifications)
    .innerJoin(users, eq(users.id, notifications.userId))
    .leftJoin(actor, eq(actor.id, notifications.actorId))
    .where(eq(notifications.id, Number(id)))
  if (!found) return
  const { row, to, language } = found
  const origin = addresses().public
  const link = origin + (pathOf(row) ?? '/')
  if (isAccountNews(row.kind))
    return mailer.send(letterTo(to, language, accountLetter(row.kind, row, language, link)))
  const texts = TEXTS[language](row.subject, found.sender ?? '')
  const [subject, news] = texts[row.kind]
  const settings = `${texts.settings}: ${origin}/account/notifications`
  await mailer.send(letterTo(to, language, { subject, paragraphs: [news, link, settings] }))
}
