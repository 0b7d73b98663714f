import { z } from 'zod'
import { type Contract, done } from './contract.ts'
import { PROVIDERS } from './social.ts'

export const health = {
  method: 'GET',
  path: '/health',
  summary: '200 when the server and its database are ready, and it is not stopping',
  guest: true,
  reply: done,
} as const satisfies Contract

export const liveness = {
  method: 'GET',
  path: '/health/live',
  summary: '200 for as long as the process answers, whatever its database does',
  guest: true,
  reply: done,
} as const satisfies Contract

export const openApi = {
  method: 'GET',
  path: '/openapi.json',
  summary: 'This document',
  guest: true,
  reply: z.record(z.string(), z.unknown()),
} as const satisfies Contract

export const serverInfo = {
  method: 'GET',
  path: '/server',
  summary: 'What a guest needs to know about this server',
  guest: true,
  reply: z.object({
    signUpOpen: z.boolean(),
    signUpDomains: z.array(z.string()),
    sendsMail: z.boolean(),
    providers: z.array(z.enum(PROVIDERS)).describe('Of social sign-in'),
    socialLinks: z.array(z.string()),
    importSlides: z.int().describe('How many slides of a slide file one import takes'),
    publicUrl: z.string().describe('The address that links and QR codes carry'),
  }),
} as const satisfies Contract
