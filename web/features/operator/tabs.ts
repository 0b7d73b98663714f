export const OPERATOR_TABS = ['users', 'promo', 'presentations', 'payments', 'services'] as const
