import type { AccountNews, Notification } from '#schema/api/notifications.ts'
import type { Language } from '#schema/language.ts'
import { formatMoney } from '#schema/plans/money.ts'
import { FREE_TARIFF, TARIFF_NAMES } from '#schema/plans/tariffs.ts'

type Words = Record<'name' | 'plan' | 'sum' | 'date' | 'count', string>
type Letters = Record<AccountNews, readonly [subject: string, text: string]>

const LETTERS = {
  ru: ({ name, plan, sum, date, count }) => ({
    plan_paid: ['Тариф в Ростре оплачен', `Тариф «${plan}» оплачен до ${date}. Сумма: ${sum}.`],
    plan_renewed: [
      'Тариф в Ростре продлён',
      `Мы списали ${sum} и продлили тариф «${plan}» до ${date}. Отключить автопродление можно по ссылке.`,
    ],
    plan_granted: ['Вам выдан тариф в Ростре', `Оператор выдал вам тариф «${plan}» до ${date}.`],
    plan_ending: [
      'Тариф в Ростре скоро закончится',
      `Тариф «${plan}» действует до ${date}. Потом вернутся ограничения бесплатного тарифа, но всё созданное останется с вами.`,
    ],
    renewal_soon: [
      'Скоро продлим ваш тариф в Ростре',
      `${date} мы спишем ${sum} за продление тарифа «${plan}». Если продлевать не нужно, отключите автопродление по ссылке.`,
    ],
    renewal_failed: [
      'Не удалось продлить тариф в Ростре',
      `Не удалось списать ${sum} за тариф «${plan}». Мы попробуем снова ${date}. Пополните карту, оплатите тариф другой картой или отключите автопродление по ссылке.`,
    ],
    renewal_stopped: [
      'Автопродление в Ростре отключено',
      `Продлить тариф «${plan}» не удалось, и списаний больше не будет. Всё созданное останется с вами, а оплатить тариф можно в любой момент.`,
    ],
    payment_refunded: [
      'Возврат платежа в Ростре',
      `Мы вернули вам ${sum}. Деньги придут туда, откуда вы платили.`,
    ],
    payment_review: [
      'Платёж в Ростре нужно вернуть',
      `Пришёл платёж на ${sum}, который нельзя зачислить. Посмотрите причину и оформите возврат.`,
    ],
    tokens_paid: ['Токены в Ростре оплачены', `Зачислено токенов: ${count}. Сумма: ${sum}.`],
    tokens_granted: ['Вам начислены токены в Ростре', `Оператор начислил вам токены: ${count}.`],
    bonuses_credited: [
      'Вам начислены бонусы в Ростре',
      `Начислено бонусов по реферальной программе: ${count}. Один бонус равен одному рублю.`,
    ],
    session_full: [
      'В сессии Ростры закончились места',
      `В сессии «${name}» заняты все места, которые даёт ваш тариф. Новые участники войдут, как только вы его улучшите.`,
    ],
    deck_barred: [
      'Презентация снята с публикации в Ростре',
      `Оператор снял с публикации презентацию «${name}». Она осталась в вашей библиотеке.`,
    ],
  }),
  en: ({ name, plan, sum, date, count }) => ({
    plan_paid: ['Your Rostra plan is paid', `The ${plan} plan is paid until ${date}. Amount: ${sum}.`],
    plan_renewed: [
      'Your Rostra plan is renewed',
      `We charged ${sum} and renewed the ${plan} plan until ${date}. You can turn renewal off at the link.`,
    ],
    plan_granted: ['You were given a Rostra plan', `The operator gave you the ${plan} plan until ${date}.`],
    plan_ending: [
      'Your Rostra plan ends soon',
      `The ${plan} plan runs until ${date}. Then the free plan’s limits return, and all that you have made stays yours.`,
    ],
    renewal_soon: [
      'Your Rostra plan renews soon',
      `On ${date} we will charge ${sum} to renew the ${plan} plan. If you do not want that, turn renewal off at the link.`,
    ],
    renewal_failed: [
      'Your Rostra plan could not be renewed',
      `We could not charge ${sum} for the ${plan} plan, and will try again on ${date}. Top up the card, pay with another, or turn renewal off at the link.`,
    ],
    renewal_stopped: [
      'Renewal of your Rostra plan is off',
      `The ${plan} plan could not be renewed, and there will be no more charges. All that you have made stays yours, and you can pay again at any time.`,
    ],
    payment_refunded: [
      'A Rostra payment is refunded',
      `We have refunded ${sum}. It goes back to where you paid from.`,
    ],
    payment_review: [
      'A Rostra payment needs a refund',
      `A payment of ${sum} has come that cannot be credited. See why, and refund it.`,
    ],
    tokens_paid: ['Your Rostra tokens are paid', `Tokens added: ${count}. Amount: ${sum}.`],
    tokens_granted: ['You were given Rostra tokens', `Tokens added by the operator: ${count}.`],
    bonuses_credited: [
      'You have earned Rostra bonuses',
      `Bonuses added by the referral programme: ${count}. One bonus is worth one rouble.`,
    ],
    session_full: [
      'A Rostra session is full',
      `All the places that your plan gives are taken in “${name}”. More can join as soon as you upgrade it.`,
    ],
    deck_barred: [
      'A Rostra presentation was unpublished',
      `The operator has unpublished “${name}”. It is still in your library.`,
    ],
  }),
} satisfies Record<Language, (words: Words) => Letters>

/** A letter cannot know its reader's time zone, so it names the server's. */
function formatMoment(date: string | undefined, language: Language): string {
  const day = { day: 'numeric', month: 'long', year: 'numeric' } as const
  const time = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const
  return date ? new Date(date).toLocaleString(language, { ...day, ...time }) : ''
}

export function accountLetter(
  kind: AccountNews,
  { subject: name, figures }: Pick<Notification, 'subject' | 'figures'>,
  language: Language,
  link: string,
) {
  const [subject, text] = LETTERS[language]({
    name,
    plan: TARIFF_NAMES[language][figures.id_tariff ?? FREE_TARIFF],
    sum: formatMoney(figures.amount ?? 0, language),
    date: formatMoment(figures.date, language),
    count: (figures.count ?? 0).toLocaleString(language),
  })[kind]
  return { subject, paragraphs: [text, link] }
}
