import type { FastifyInstance } from 'fastify'
import { accountRoutes } from './account/routes.ts'
import { artRoutes } from './ai/art/routes.ts'
import { aiDeckRoutes } from './ai/deck/routes.ts'
import { pictureRoutes } from './ai/pictures/routes.ts'
import { questionRoutes } from './ai/questions/routes.ts'
import { aiReportRoutes } from './ai/report/routes.ts'
import { textRoutes } from './ai/text/routes.ts'
import { authRoutes } from './auth/routes.ts'
import { billingRoutes } from './billing/routes.ts'
import { commentRoutes } from './comments/routes.ts'
import { exploreRoutes } from './explore/routes.ts'
import { exportRoutes } from './export/routes.ts'
import { folderRoutes } from './folders/routes.ts'
import { memberRoutes } from './groups/member-routes.ts'
import { groupRoutes } from './groups/routes.ts'
import type { Route } from './http/route.ts'
import { importRoutes } from './import/routes.ts'
import { libraryRoutes } from './library/routes.ts'
import { mediaRoutes, serveFiles } from './media/routes.ts'
import { notificationRoutes } from './notifications/routes.ts'
import { operatorRoutes } from './operator/routes.ts'
import { reportRoutes } from './reports/routes.ts'
import type { Services } from './services.ts'
import { sessionRoutes } from './sessions/routes.ts'
import { settingsRoutes } from './settings/routes.ts'
import { sharingRoutes } from './sharing/routes.ts'
import { socialRoutes } from './social/routes.ts'
import { templateRoutes } from './templates/routes.ts'
import { versionRoutes } from './versions/routes.ts'

const FEATURES = [
  authRoutes,
  accountRoutes,
  socialRoutes,
  notificationRoutes,
  libraryRoutes,
  folderRoutes,
  exploreRoutes,
  groupRoutes,
  memberRoutes,
  settingsRoutes,
  templateRoutes,
  versionRoutes,
  commentRoutes,
  sharingRoutes,
  mediaRoutes,
  importRoutes,
  sessionRoutes,
  reportRoutes,
  exportRoutes,
  aiDeckRoutes,
  questionRoutes,
  textRoutes,
  artRoutes,
  pictureRoutes,
  aiReportRoutes,
  billingRoutes,
  operatorRoutes,
]

export function addFeatures(app: FastifyInstance, route: Route, services: Services): void {
  for (const addRoutes of FEATURES) addRoutes(route, services)
  serveFiles(app, services)
}
