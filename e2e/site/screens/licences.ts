export default { address: 'licences/', isGame: false, screens: { page: () => {} } };
