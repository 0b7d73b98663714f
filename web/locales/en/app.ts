import { ERRORS, type ErrorCode } from '#schema/api/errors.ts'
import { MEMBER_SKIPS } from '#schema/api/group-members.ts'
import { SKIP_REASONS } from '#schema/import/reasons.ts'
import { account } from './account.ts'
import { ai } from './ai.ts'
import { comments } from './comments.ts'
import { editing } from './editing.ts'
import { elements } from './elements.ts'
import { fairness } from './fairness.ts'
import { formulas } from './formulas.ts'
import { groups } from './groups.ts'
import { help } from './help.ts'
import { importDialog } from './import/dialog.ts'
import { library } from './library.ts'
import { limits } from './limits.ts'
import { manage } from './manage.ts'
import { payments } from './payments.ts'
import { pictures } from './pictures.ts'
import { reports } from './reports.ts'
import { sessions } from './sessions.ts'
import { slides } from './slides.ts'

// The API's own English texts. The key types keep each one's code.
const errors = Object.fromEntries(
  Object.entries(ERRORS).map(([code, [, detail]]) => [code, detail]),
) as Record<ErrorCode, string>

export const app = {
  ...ai,
  ...pictures,
  ...editing,
  ...elements,
  ...slides,
  ...sessions,
  ...library,
  ...groups,
  ...reports,
  ...account,
  ...help,
  ...limits,
  ...payments,
  ...manage,
  ...fairness,
  ...formulas,
  ...comments,
  errors,
  skipReasons: SKIP_REASONS,
  memberSkips: MEMBER_SKIPS,
  cancel: 'Cancel',
  close: 'Close',
  delete: 'Delete',
  done: 'Done',
  retry: 'Try again',
  loading: 'Loading',
  loadFailed: 'Could not load this',
  present: 'Present',
  toHome: 'Go to the home page',
  date: '{{value, datetime(dateStyle: short)}}',
  dateTime: '{{value, datetime(dateStyle: medium; timeStyle: short)}}',
  pages: { next: 'Next page', previous: 'Previous page' },
  notFound: {
    title: 'Page not found',
    text: 'Error 404. The address may be mistyped, or the page has moved.',
    gone: 'It may have been deleted, or it belongs to another account.',
  },
  crash: {
    title: 'Something went wrong',
    text: 'Reload the page. What you have saved is safe.',
    action: 'Reload',
  },
  menu: {
    open: 'Menu',
    create: 'Create',
    home: 'Home',
    explore: 'Explore',
    library: 'Library',
    groups: 'Groups',
    reports: 'Reports',
    account: 'My profile',
    payments: 'Plans and tokens',
    operator: 'Server',
    help: 'Help',
    sessions: 'Sessions',
    signOut: 'Sign out',
    light: 'Light theme',
    dark: 'Dark theme',
  },
  import: importDialog,
  roles: { owner: 'Owner', editor: 'Editor', reader: 'Reader' },
  share: {
    open: 'Share',
    title: 'Who has access',
    about:
      'Enter a colleague’s e-mail. Someone with no account gets an invitation link. An editor can change and present the slides; a reader only views them.',
    ownerOnly: 'Only the owner can change who has access.',
    email: 'Colleague’s e-mail',
    role: 'Role',
    roleOf: 'Role of {{name}}',
    invite: 'Give access',
    remove: 'Remove access for {{name}}',
    mailed: 'This address has no verified account yet, so we mailed it an invitation',
    sendYourself: 'This address has no account yet. Send your colleague the invitation link',
    invitedUntil: 'Invited until {{value, datetime(dateStyle: medium)}}',
    linkFor: 'Invitation link for {{email}}',
    copy: 'Copy the link',
    copied: 'Link copied',
    copyCode: 'Copy the code',
    codeCopied: 'Code copied',
    viewLink: 'Link for viewing',
    viewLinkAbout:
      'Anyone who has it can look through the slides without signing in. They see no right answers, notes or skipped slides.',
    viewLinkOff: 'The link no longer works. A new one will have a different address.',
    createLink: 'Create a link',
    deactivate: 'Deactivate the link',
    askForLink: 'Ask the presentation’s author for a new one.',
    withdraw: 'Withdraw the invitation for {{email}}',
    signUpClosed: 'Sign-up is closed on this server, so a link works only for someone who has an account.',
    askAgain: 'It was used, withdrawn or has run out. Ask the presentation’s owner for a new one.',
    unverified: 'address not verified',
    unverifiedAbout:
      'An address that is not verified could have been registered by anyone. Make sure that the account is really your colleague’s.',
  },
  editor: {
    hiddenSlide: 'Slide {{number}}: {{title}} (skipped)',
    notes: 'Speaker notes',
    notesPlaceholder: 'Speaker notes. Participants never see them',
    savesItself: 'Every edit is saved as you make it',
    goTo: 'Go to where {{name}} is',
    back: 'Back to the library',
    name: 'Presentation name',
    save: {
      saved: 'Saved',
      saving: 'Saving…',
      connecting: 'Connecting…',
      offline: 'Offline',
      reading: 'View only',
    },
    slides: 'Slides',
    slide: 'Slide {{number}}: {{title}}',
    slideMenu: 'Actions for slide {{number}}',
    addSlide: 'Add a slide',
    toFinish: 'To finish this slide',
    unfinished: 'Not finished',
    emptyTitle: 'No slides yet',
    emptyText: 'Press “Add a slide” to begin.',
    missing: 'It does not exist, or it is not shared with you. Ask its owner for access.',
    unreachable: 'The server is not responding',
    unreachableText:
      'This browser has no copy of the presentation. It will open as soon as the connection is back.',
    noStorage:
      'This browser cannot keep a copy of the presentation. Wait for “Saved” before you close the tab.',
  },
  rejected: {
    title: 'Your latest edits are not saved',
    no_access: 'You no longer have access to this presentation.',
    read_only: 'You can now only view this presentation.',
    update_refused:
      'The server cannot take them: the presentation has become too large, or this browser’s copy is damaged.',
    offer: 'You can keep your version as a presentation of your own.',
    saveCopy: 'Save as a copy',
    copyName: '{{name}} (copy)',
    discard: 'Discard my edits',
    discardText: 'The edits exist only in this browser. They cannot be brought back.',
  },
} as const
