const EXPORT = 'Экспорт доступен на платном тарифе'
const TAKE_AWAY = 'Файл Ростры можно скачать на любом тарифе.'
const SKIP = 'Или удалите лишние либо включите для них «Пропускать при показе»: такие не считаются.'
const NEXT_MONTH = 'Сам отчёт по-прежнему открыт здесь, а скачивания каждый месяц считаются заново.'
const PAST = 'Редактировать можно и дальше, а для показа пропустите или удалите лишние либо улучшите тариф.'
const FULL = 'больше никто войти не может. Улучшите его — вход откроется без перезапуска.'

export const limits = {
  limits: {
    title: 'Необходимо улучшить тариф',
    exceeded: {
      count_members: 'Превышен лимит участников',
      count_presentations: 'Превышен лимит презентаций',
      count_groups: 'Превышен лимит групп',
      count_excel_report: 'Превышен лимит экспорта в Excel',
      count_pdf_report: 'Превышен лимит экспорта в PDF',
      count_slides: 'Превышен лимит слайдов',
      count_questions: 'Превышен лимит вопросов в этой презентации',
      set_custom_theme: 'Загрузка фона доступна на платном тарифе',
      private: 'Приватные презентации доступны на платном тарифе',
      export_presentation_pdf: EXPORT,
      export_presentation_pptx: EXPORT,
    },
    upgrade: 'Чтобы продолжить, улучшите тариф.',
    otherwise: {
      count_members: 'Те, кто уже вошёл, останутся в сессии.',
      count_presentations: 'Или удалите презентацию, которая больше не нужна.',
      count_groups: 'Или удалите группу, которая больше не нужна.',
      count_excel_report: NEXT_MONTH,
      count_pdf_report: NEXT_MONTH,
      count_slides: SKIP,
      count_questions: SKIP,
      set_custom_theme: 'Темы и цвет фона доступны на любом тарифе.',
      private: 'Те, что уже приватны, такими и останутся.',
      export_presentation_pdf: TAKE_AWAY,
      export_presentation_pptx: TAKE_AWAY,
    },
    choose: 'Выбрать тариф',
    improve: 'Улучшить тариф',
    buyTokens: 'Купить токены',
    notNow: 'Не сейчас',
    locked: 'На платном тарифе',
    willBePublic: {
      deck: 'На вашем тарифе презентация будет публичной: любой пользователь найдёт её в «Обзоре».',
      copy: 'На вашем тарифе копия будет публичной: её сможет открыть любой пользователь.',
    },
    getPrivate: 'Тарифы с приватными презентациями',
    publicCopy: 'Копия уже в библиотеке. На вашем тарифе она публичная',
    publish: {
      title: 'Открыть презентацию для всех?',
      text: 'На вашем тарифе снова сделать её приватной не получится.',
      action: 'Открыть для всех',
    },
    past: {
      count_slides: `Слайдов: {{total}}, а тариф позволяет {{limit}}. ${PAST}`,
      count_questions: `Вопросов: {{total}}, а тариф позволяет {{limit}}. ${PAST}`,
    },
    fullRoom_one: `Ваш тариф рассчитан на {{count}} участника, ${FULL}`,
    fullRoom_few: `Ваш тариф рассчитан на {{count}} участников, ${FULL}`,
    fullRoom_many: `Ваш тариф рассчитан на {{count}} участников, ${FULL}`,
    fullRoom_other: `Ваш тариф рассчитан на {{count}} участника, ${FULL}`,
    reminder: {
      upgrade: 'С тарифом «{{name}}» можно больше',
      year: 'Тариф «{{name}}» сразу на год',
      never: 'Больше не показывать',
    },
  },
} as const
