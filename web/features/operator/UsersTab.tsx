import { Group } from '@mantine/core'
import {
  IconBan,
  IconCoins,
  IconCrown,
  IconCrownOff,
  IconKey,
  IconLockOpen,
  IconUsers,
} from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import {
  blockUser,
  findUsers,
  type ListedAccount,
  makeRecoveryLink,
  revokePlan,
} from '#schema/api/operator.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { Row } from '../../ui/Rows.tsx'
import { Status } from '../../ui/Status.tsx'
import { useListing } from '../../ui/use-listing.ts'
import { useBilling } from '../payments/use-billing.ts'
import { planName } from '../payments/wording.ts'
import { SearchedList } from './SearchedList.tsx'
import { GrantPlanDialog, GrantTokensDialog, RecoveryLinkDialog } from './UserDialogs.tsx'

function Marks({ user }: { user: ListedAccount }) {
  const { t } = useTranslation()
  const held = [user.paid, user.grant].find((each) => each?.id_tariff === user.id_tariff)
  const marks = [
    user.operator && { color: 'gray', text: t('manage.users.operator') },
    !user.activated && { color: 'gray', text: t('manage.users.inactive') },
    user.blocked && { color: 'red', text: t('manage.users.blocked') },
    held && {
      color: 'accent',
      text: t('manage.users.plan', { name: planName(held.id_tariff), date: new Date(held.until) }),
    },
  ]
  return (
    <Group gap="xs">
      {marks.map(
        (mark) =>
          mark && (
            <Status key={mark.text} color={mark.color}>
              {mark.text}
            </Status>
          ),
      )}
    </Group>
  )
}

export function UsersTab() {
  const { t } = useTranslation()
  const listing = useListing()
  const list = useCall(findUsers, { query: listing.query }, { paged: true })
  const isBillingOff = useBilling().data?.on === false
  const [dialog, open] = useState<ReactNode>()
  const onClose = () => open(undefined)
  const block = useChange(({ id, blocked }: ListedAccount) =>
    call(blockUser, { params: { id }, body: { blocked: !blocked } }),
  )
  const revoke = useChange(({ id }: ListedAccount) => call(revokePlan, { params: { id } }))
  const recover = useChange(({ id }: ListedAccount) => call(makeRecoveryLink, { params: { id } }), {
    onSuccess: ({ link }, user) => open(<RecoveryLinkDialog {...{ user, link, onClose }} />),
  })
  const ask = (act: 'block' | 'revoke', user: ListedAccount, onConfirm: () => void) =>
    open(
      <Confirm
        title={t(`manage.users.${act}Ask`)}
        text={t(`manage.users.${act}Text`, { email: user.email })}
        action={t(`manage.users.${act}`)}
        {...{ onConfirm, onClose }}
      />,
    )

  const actionsOf = (user: ListedAccount) => [
    {
      icon: IconCrown,
      label: t('manage.users.grantPlan'),
      run: () => open(<GrantPlanDialog {...{ user, isBillingOff, onClose }} />),
    },
    user.grant !== null && {
      icon: IconCrownOff,
      label: t('manage.users.revoke'),
      run: () => ask('revoke', user, () => revoke.mutate(user)),
    },
    {
      icon: IconCoins,
      label: t('manage.users.grantTokens'),
      run: () => open(<GrantTokensDialog {...{ user, onClose }} />),
    },
    user.activated && { icon: IconKey, label: t('manage.users.recovery'), run: () => recover.mutate(user) },
    user.blocked
      ? { icon: IconLockOpen, label: t('manage.users.unblock'), run: () => block.mutate(user) }
      : !user.operator && {
          icon: IconBan,
          label: t('manage.users.block'),
          danger: true,
          run: () => ask('block', user, () => block.mutate(user)),
        },
  ]
  const detailsOf = (user: ListedAccount) => [
    user.email,
    t('manage.users.decks', { count: user.presentations }),
    t('payments.tokenCount', { count: user.aiTokens }),
    t('manage.users.since', { date: new Date(user.date_creation) }),
  ]

  return (
    <>
      <SearchedList of="users" icon={IconUsers} listing={listing} query={list}>
        {({ users }) =>
          users.map((user) => (
            <Row
              key={user.id}
              name={user.name}
              details={detailsOf(user).join(' · ')}
              aside={<Marks user={user} />}
            >
              <ItemMenu name={user.email} actions={actionsOf(user)} />
            </Row>
          ))
        }
      </SearchedList>
      {dialog}
    </>
  )
}
