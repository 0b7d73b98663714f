export const MEMBER_ROLES = ['editor', 'reader'] as const
export type MemberRole = (typeof MEMBER_ROLES)[number]
export type Role = 'owner' | MemberRole

/** How one user stands to one deck. */
export interface DeckAccess {
  role: Role | null
  /** Whether the deck is public. */
  visible: boolean
  /** It ships with the product, and has no secrets. */
  readyMade?: boolean
}

const ROLES_BY_ACTION = {
  /** See the slides without their keys. A public deck allows this to anyone. */
  preview: ['owner', 'editor', 'reader'],
  /** Receive the Y.Doc, keys included. */
  read: ['owner', 'editor', 'reader'],
  edit: ['owner', 'editor'],
  /** Run sessions and read their results. */
  present: ['owner', 'editor'],
  /** Delete others' comments. */
  moderate: ['owner'],
  share: ['owner'],
  delete: ['owner'],
} as const satisfies Record<string, readonly Role[]>

export type DeckAction = keyof typeof ROLES_BY_ACTION

/** The one rule for HTTP calls, sockets and the interface. */
export function can(access: DeckAccess, action: DeckAction): boolean {
  if (action === 'preview' && access.visible) return true
  return ROLES_BY_ACTION[action].some((role) => role === access.role)
}
