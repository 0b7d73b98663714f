import type { Session } from '#schema/api/sessions.ts'

export const reportPath = (session: Pick<Session, 'id' | 'id_presentation'>): string =>
  `/reports/${session.id_presentation}/${session.id}`
