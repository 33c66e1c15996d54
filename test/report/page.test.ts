import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findProgram, lacks } from '../support/needs.ts';
import { CHAIN, on } from './objects.ts';

describe.skipIf(lacks('chromium'))('the plan as a page', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findProgram('chromium') });
  }, 60_000);
  afterAll(() => browser.close());

  /** It fails the test on any request, script error or breach of the page's policy. */
  async function open(objects) {
    const page = await browser.newPage();
    const trouble = [];
    page.on('request', (request) => trouble.push(request.url()));
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('console', (message) => trouble.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(trouble).toEqual([]);
    });
    await page.setContent((await on(objects, 'plan', '--output', 'html')).stdout);
    return page;
  }

  const chosen = (page) => page.locator('#details h2').allTextContents();

  test('has a column for each wave, marks gates, and gives reasons on a click', async () => {
    const page = await open(CHAIN);
    const lefts = await page.locator('.wave').evaluateAll((waves) => waves.map((wave) => wave.offsetLeft));
    expect(new Set(lefts).size).toBe(3);
    expect(await page.locator('.wave button:has(.gate) .name').allTextContents()).toEqual(['tls', 'db']);

    await page.click('[title="Pod/db"]');
    expect(await page.textContent('#details')).toMatch(/It is in wave 1, after Certificate\/tls.*stdin:\d+/);
    expect(await page.locator('#arrows path').count()).toBe(2);
    await page.click('#details .needed button');
    expect(await chosen(page)).toEqual(['Pod/web']);
  });

  test('can be searched and walked with the keyboard alone', async () => {
    const page = await open(CHAIN);
    await page.keyboard.type('/pod');
    expect(await page.locator('.wave button:visible .name').allTextContents()).toEqual(['db', 'web']);
    expect(await page.textContent('#matches')).toBe('2 of 3');
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowRight');
    expect(await chosen(page)).toEqual(['Pod/web']);
    await page.keyboard.press('Escape');
    expect(await chosen(page)).toEqual([]);
    expect(await page.locator('.wave button:visible').count()).toBe(3);
  });

  test('follows the light or dark setting', async () => {
    const page = await open(CHAIN);
    const redOfBackground = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return Number(await page.evaluate(() => /\d+/.exec(getComputedStyle(document.body).backgroundColor)[0]));
    };
    expect(await redOfBackground('light')).toBeGreaterThan(200);
    expect(await redOfBackground('dark')).toBeLessThan(50);
  });

  test('keeps a name as text', async () => {
    const name = `"'><!--<script><img src=x onerror=alert(1)>&amp;`;
    const annotations = { 'argocd.argoproj.io/sync-options': '</script><img src=x>' };
    const page = await open([
      { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'Role', metadata: { name, annotations } },
    ]);
    await page.click('.wave button');
    expect(await chosen(page)).toEqual([`Role/${name}`]);
    expect(await page.textContent('#details')).toContain('</script><img src=x>');
    expect(await page.locator('img').count()).toBe(0);
  });
});
