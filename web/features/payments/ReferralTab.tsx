import { Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { getReferrals } from '#schema/api/billing.ts'
import { useCall } from '../../app/api.ts'
import { CopyField } from '../../ui/CopyField.tsx'
import { Figure, Figures } from '../../ui/Figures.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Row } from '../../ui/Rows.tsx'
import { Section } from '../../ui/Section.tsx'
import { Status } from '../../ui/Status.tsx'
import { usePages } from '../../ui/use-pages.ts'
import { Listed } from './Listed.tsx'
import { useShownBilling } from './use-billing.ts'
import { longDate, number } from './wording.ts'

export function ReferralTab() {
  const { t } = useTranslation()
  const { user, priceList } = useShownBilling()
  const { inviter, invitee, maxShare } = priceList.bonuses
  const { query, pages } = usePages()
  const [mine, theirs] = [
    t('payments.bonusCount', { count: inviter }),
    t('payments.bonusCount', { count: invitee }),
  ]
  return (
    <Loaded query={useCall(getReferrals, { query }, { paged: true })}>
      {({ link, earned, invitees, totalCount }) => (
        <>
          <Figures flush>
            <Figure
              name={t('payments.referral.balance')}
              value={number(user.bonuses)}
              about={t('payments.referral.rate')}
            />
            <Figure name={t('payments.referral.invited')} value={number(totalCount)} />
            <Figure name={t('payments.referral.earned')} value={number(earned)} />
          </Figures>
          <Section
            title={t('payments.referral.title')}
            text={`${t('payments.referral.about', { mine, theirs })} ${t('payments.referral.share', { share: maxShare })}`}
          >
            <CopyField label={t('payments.referral.link')} value={link} />
          </Section>
          <Listed
            title={t('payments.referral.invitees')}
            empty={t('payments.referral.empty')}
            {...{ totalCount, pages }}
          >
            {invitees.map(({ id, date, status, bonuses }, index) => (
              <Row
                key={id}
                name={t('payments.referral.invitee', {
                  number: totalCount - (query.page - 1) * query.limit - index,
                })}
                details={t('payments.referral.signedUp', { date: longDate(date) })}
                aside={
                  <Status color={status === 'credited' ? 'teal' : 'yellow'}>
                    {t(`payments.referral.statuses.${status}`)}
                  </Status>
                }
              >
                <Text fw={600} flex="none" miw="3rem" ta="right" c={bonuses > 0 ? 'var(--good)' : 'dimmed'}>
                  {bonuses > 0 ? `+${number(bonuses)}` : 0}
                </Text>
              </Row>
            ))}
          </Listed>
        </>
      )}
    </Loaded>
  )
}
