import type { Session } from '#schema/api/sessions.ts'

export const resultsPath = (session: Session): string => `/reports/${session.id_presentation}/${session.id}`
