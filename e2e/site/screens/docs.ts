export default { address: 'docs/', isGame: false, screens: { page: () => {} } };
