const EXPORT = 'Export needs a paid tariff'
const TAKE_AWAY = 'A Rostra file can be downloaded on any plan.'
const SKIP = 'Or delete some, or mark them “Skip in sessions”: those do not count.'
const NEXT_MONTH = 'The report itself stays open here, and downloads are counted afresh each month.'

export const limits = {
  limits: {
    title: 'You need to upgrade your plan',
    exceeded: {
      count_members: 'Exceeded participants limit',
      count_presentations: 'Exceeded presentation limit',
      count_groups: 'Exceeded group limit',
      count_excel_report: 'Exceeded Excel export limit',
      count_pdf_report: 'Exceeded PDF export limit',
      count_slides: 'Exceeded slide limit',
      count_questions: 'Exceeded question limit in this presentation',
      set_custom_theme: 'Background upload needs a paid tariff',
      private: 'Private presentations need a paid tariff',
      export_presentation_pdf: EXPORT,
      export_presentation_pptx: EXPORT,
    },
    upgrade: 'Upgrade your plan to go on.',
    otherwise: {
      count_members: 'Those who have joined keep their seats.',
      count_presentations: 'Or delete a presentation that you no longer need.',
      count_groups: 'Or delete a group that you no longer need.',
      count_excel_report: NEXT_MONTH,
      count_pdf_report: NEXT_MONTH,
      count_slides: SKIP,
      count_questions: SKIP,
      set_custom_theme: 'Themes and background colours are free on any plan.',
      private: 'Those that are private already stay private.',
      export_presentation_pdf: TAKE_AWAY,
      export_presentation_pptx: TAKE_AWAY,
    },
    choose: 'Choose a plan',
    improve: 'Upgrade the plan',
    buyTokens: 'Buy tokens',
    notNow: 'Not now',
    locked: 'On a paid plan',
    willBePublic: {
      deck: 'On your plan the presentation will be public: any user can find it in Explore.',
      copy: 'On your plan the copy will be public: any user can open it.',
    },
    getPrivate: 'Plans with private presentations',
    publicCopy: 'The copy is in your library. On your plan it is public',
    publish: {
      title: 'Make it visible to all?',
      text: 'On your plan you will not be able to make it private again.',
      action: 'Make it visible',
    },
    past: {
      count_slides:
        'Slides: {{total}}, and the plan allows {{limit}}. You can go on editing. To present, skip or delete some, or upgrade.',
      count_questions:
        'Questions: {{total}}, and the plan allows {{limit}}. You can go on editing. To present, skip or delete some, or upgrade.',
    },
    fullRoom_one:
      'Your plan allows {{count}} participant, and nobody else can join. Upgrade it, and entry opens without a restart.',
    fullRoom_other:
      'Your plan allows {{count}} participants, and nobody else can join. Upgrade it, and entry opens without a restart.',
    reminder: {
      upgrade: 'Do more with the {{name}} plan',
      year: 'Get the {{name}} plan for a year',
      never: 'Do not show again',
    },
  },
} as const
