import { Button } from '@mantine/core'
import {
  IconPencil,
  IconPlayerPause,
  IconPlayerPlay,
  IconPlus,
  IconTicket,
  IconTrash,
} from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { changePromoCode, deletePromoCode, listPromoCodes, type PromoCode } from '#schema/api/operator.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { Row } from '../../ui/Rows.tsx'
import { Status } from '../../ui/Status.tsx'
import { useListing } from '../../ui/use-listing.ts'
import { money } from '../payments/wording.ts'
import { PromoDialog } from './PromoDialog.tsx'
import { SearchedList } from './SearchedList.tsx'

function stateOf({ active, expiresAt, uses, maxUses }: PromoCode) {
  if (!active) return 'off'
  if (expiresAt && Date.parse(expiresAt) <= Date.now()) return 'expired'
  return maxUses !== null && uses >= maxUses ? 'usedUp' : 'active'
}

export function PromoTab() {
  const { t } = useTranslation()
  const listing = useListing()
  const list = useCall(listPromoCodes, { query: listing.query }, { paged: true })
  const [dialog, open] = useState<ReactNode>()
  const onClose = () => open(undefined)
  const toggle = useChange((promo: PromoCode) =>
    call(changePromoCode, { params: { id: promo.id }, body: { ...promo, active: !promo.active } }),
  )
  const remove = useChange(({ id }: PromoCode) => call(deletePromoCode, { params: { id } }))

  const detailsOf = ({ kind, value, goods, expiresAt, uses, maxUses, usesPerUser }: PromoCode) => [
    `−${kind === 'percent' ? `${value}%` : money(value)}`,
    t(`manage.promo.goods.${goods ?? 'all'}`),
    expiresAt && t('manage.promo.until', { date: new Date(expiresAt) }),
    maxUses === null ? t('manage.promo.used', { uses }) : t('manage.promo.usedOf', { uses, maxUses }),
    t('manage.promo.each', { usesPerUser }),
  ]
  const askToDelete = (promo: PromoCode) =>
    open(
      <Confirm
        title={t('manage.promo.deleteAsk')}
        text={t('manage.promo.deleteText', { code: promo.code })}
        action={t('delete')}
        onConfirm={() => remove.mutate(promo)}
        onClose={onClose}
      />,
    )
  const actionsOf = (promo: PromoCode) => [
    {
      icon: IconPencil,
      label: t('manage.promo.edit'),
      run: () => open(<PromoDialog promo={promo} onClose={onClose} />),
    },
    {
      icon: promo.active ? IconPlayerPause : IconPlayerPlay,
      label: t(promo.active ? 'manage.promo.switchOff' : 'manage.promo.switchOn'),
      run: () => toggle.mutate(promo),
    },
    promo.uses === 0 && { icon: IconTrash, label: t('delete'), danger: true, run: () => askToDelete(promo) },
  ]
  const create = (
    <Button leftSection={<IconPlus size={18} />} onClick={() => open(<PromoDialog onClose={onClose} />)}>
      {t('manage.promo.create')}
    </Button>
  )

  return (
    <>
      <SearchedList of="promo" icon={IconTicket} listing={listing} query={list} action={create}>
        {({ promoCodes }) =>
          promoCodes.map((promo) => (
            <Row
              key={promo.id}
              name={promo.code}
              details={detailsOf(promo).filter(Boolean).join(' · ')}
              aside={
                <Status color={stateOf(promo) === 'active' ? 'teal' : 'gray'}>
                  {t(`manage.promo.states.${stateOf(promo)}`)}
                </Status>
              }
            >
              <ItemMenu name={promo.code} actions={actionsOf(promo)} />
            </Row>
          ))
        }
      </SearchedList>
      {dialog}
    </>
  )
}
