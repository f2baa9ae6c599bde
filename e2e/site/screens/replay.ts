import { expect } from '@playwright/test';
import { dropFile, goldenBytes } from '../../history/support.ts';

const watching = (id) => async (page) => {
  await page.goto('replay/');
  await expect(page.getByText('Drop a .replay file here')).toBeVisible();
  await dropFile(page, goldenBytes(id));
  await expect(page.locator('.verdict')).toContainText('Verified.');
  await page.getByRole('region', { name: 'Replay' }).getByRole('button', { name: 'Pause' }).click();
};

export default {
  address: 'replay/',
  isGame: false,
  screens: {
    lobby() {},
    dodger: watching('dodger'),
    critters: watching('critters'),
    async ended(page) {
      await page.keyboard.press('End');
      await expect(page.getByRole('region', { name: 'Replay' }).getByRole('status')).toBeVisible();
    },
    async details(page) {
      await page.getByRole('button', { name: 'Details' }).click();
    },
    async inspector(page) {
      await page.keyboard.press('Escape');
      await page.keyboard.press('F2');
      await page.getByRole('region', { name: 'Inspector' }).getByRole('button', { name: 'Details' }).click();
      return { ignore: '.shell, .skitter-player' };
    },
  },
};
